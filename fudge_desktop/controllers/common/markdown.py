"""Users' text in the Markdown files that we write."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]|(?<=\w):(?=//)")
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])")


def escaped(text: str) -> str:
    """One line, in which nothing that a user typed can become markup."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
