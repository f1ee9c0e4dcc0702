"""Keeps an exception in an override of a Qt method from crashing the app.

Qt often calls one override from inside another: a key press moves the focus, or `event` passes a key on.
If the inner one raises an exception that was made in C, such as ZeroDivisionError, PySide dies of a
segmentation fault while adding to its message. It is safe once Python code has caught it.
"""

import sys
from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject


def _guarded(override: Callable[..., Any]) -> Callable[..., Any]:
    handles_event = override.__name__.endswith(("Event", "event", "eventFilter"))

    @wraps(override)
    def guard(*args: Any, **kwargs: Any) -> Any:
        try:
            return override(*args, **kwargs)
        except Exception as error:
            if not handles_event:
                raise  # its caller needs a value, and PySide supplies one
            sys.excepthook(type(error), error, error.__traceback__)  # PySide would reword a refusal
            return False

    return guard


def _guard_subclass(cls: type[QObject], /, **options: Any) -> None:
    super(QObject, cls).__init_subclass__(**options)
    qt_class = next(base for base in cls.__mro__ if base.__module__.startswith("PySide6."))
    for name, method in list(vars(cls).items()):
        if isinstance(method, FunctionType) and not name.startswith("_") and hasattr(qt_class, name):
            setattr(cls, name, _guarded(method))


def guard_overrides() -> None:
    """Covers every subclass of QObject that is defined from now on."""
    QObject.__init_subclass__ = classmethod(_guard_subclass)  # type: ignore[assignment, method-assign]
