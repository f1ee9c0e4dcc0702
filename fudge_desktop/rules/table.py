"""The name under which release 1.0 offered `BattleState` to scripts."""

from fudge_desktop.rules.state import BattleState

Table = BattleState
