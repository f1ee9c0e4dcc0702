"""Plays a battle: commands go in, and the next state and its events come out."""

from fudge_desktop.rules.engine.run import apply, play_out

__all__ = ["apply", "play_out"]
