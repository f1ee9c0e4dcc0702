"""Qt widgets, a folder per screen."""

from fudge_desktop.ui.overrides import guard_overrides

guard_overrides()
