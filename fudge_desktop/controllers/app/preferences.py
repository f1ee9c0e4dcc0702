"""What the app remembers about this computer: the theme, recent campaigns, where the GM left off."""

from contextlib import suppress
from typing import Any

from fudge_desktop.model.base import Refused
from fudge_desktop.storage.home import read_preferences, write_preferences


class Preferences:
    """None of it is the GM's work, so a file that cannot be read or written is no cause for alarm."""

    def __init__(self) -> None:
        self._values = read_preferences()

    def get(self, key: str, default: Any = None) -> Any:
        """A stored value of another type than the default's counts as none."""
        value = self._values.get(key, default)
        numbers = isinstance(default, float) and isinstance(value, int)
        return value if default is None or numbers or isinstance(value, type(default)) else default

    def set(self, key: str, value: Any) -> None:
        """`value` is anything that JSON can hold."""
        if key not in self._values or self._values[key] != value:
            self._values[key] = value
            with suppress(Refused):
                # Another copy of the app may have set other keys since.
                write_preferences(read_preferences() | {key: value})
