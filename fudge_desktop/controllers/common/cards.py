"""What the rules say about a card, for the widgets that show one."""

from fudge_desktop.rules.traits import is_critical

__all__ = ["is_critical"]
