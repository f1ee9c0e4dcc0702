"""Taking a phrase apart without looking inside its brackets."""

import re

from fudge_desktop.storage.statblock.words import HAS_LEVEL_WORD

SIGNED = r"[+−–-] ?[0-9]{1,2}(?![0-9]|\.[0-9]|%|d[0-9f])"
NUMBER = r"(?:[+−–-] ?)?[0-9]{1,2}(?![0-9]|\.[0-9]|%|d[0-9f])"
# A bracket in masked text. Its inside is at the same place in the text itself.
BRACKET = r"\(\0*\)"

# Full stops that follow a short word may end an abbreviation, such as "St." or "Dmg. Cap."
SEPARATOR = r"[,;•·|]|(?:(?<=[^\s.]{4})|(?<=[\d)]))\.(?= |$)| / "


def masked(text: str) -> str:
    """The text with all brackets round, and their insides blanked. An unclosed one runs to the end."""
    if "(" not in text and "[" not in text:
        return text
    letters, depth = [], 0
    for letter in text:
        if letter in "([":
            letters.append("\0" if depth else "(")
            depth += 1
        elif letter in ")]" and depth:
            depth -= 1
            letters.append("\0" if depth else ")")
        else:
            letters.append("\0" if depth else letter)
    return "".join(letters)


def brackets(text: str) -> list[str]:
    """What each outermost bracket holds."""
    return [text[found.start() + 1 : found.end() - 1].strip() for found in re.finditer(BRACKET, masked(text))]


def unbracketed(text: str) -> str:
    return " ".join(re.sub(BRACKET, " ", masked(text)).replace("\0", "").split()).replace(" :", ":")


def has_open_bracket(text: str) -> bool:
    return masked(text).endswith(("\0", "("))


def split(text: str, separator: str = SEPARATOR) -> list[str]:
    """The pieces between separators that stand outside brackets."""
    pieces, start = [], 0
    for found in re.finditer(separator, masked(text), re.I):
        pieces.append(text[start : found.start()])
        start = found.end()
    return [piece.strip() for piece in (*pieces, text[start:]) if piece.strip()]


def level_words(text: str) -> int:
    """How many ladder words stand outside brackets."""
    return len(HAS_LEVEL_WORD.findall(masked(text)))


def is_caseless(text: str) -> bool:
    """In text typed all in one case, capitals are no clue to where things start."""
    return text in (text.lower(), text.upper())
