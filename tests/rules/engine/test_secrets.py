"""What the engine must not give away."""

from fudge_desktop.controllers.projector.public_tokens import public_token
from fudge_desktop.model.battle import Battle
from fudge_desktop.model.board import Board, Fog, Wall
from fudge_desktop.model.commands import Begin, ChangeMap, EditFigures, Place
from fudge_desktop.rules.engine import apply
from tests.fights import GRID, Fight, at, foe, hero, way

WALL = Wall(start=(-1, 5.2), end=(20, 5.2))


def told(fight):
    return " ".join(event.told for event in fight.events)


def under_fog_by_sight():
    battle = Battle(name="Cellar", board=Board(grid=GRID), figures=(hero("Ann", "E3"), foe("Bo", "E9")))
    return apply(battle, ChangeMap(battle.board, Fog(mode="sight", sight=7)))[0]


def test_a_wall_drawn_in_the_set_up_hides_what_the_heroes_saw_before_it():
    battle = under_fog_by_sight()
    assert not battle.fog.covers(GRID, at("E9"))
    battle, _ = apply(battle, ChangeMap(battle.board.but(walls=(WALL,)), battle.fog), Begin())
    assert battle.fog.covers(GRID, at("E9")) and not battle.fog.covers(GRID, at("E5"))


def test_what_the_gm_lifts_in_the_set_up_stays_lifted_whoever_passes_by():
    battle = under_fog_by_sight()
    battle, _ = apply(battle, ChangeMap(battle.board, battle.fog.painted(GRID, [at("P16")], covered=False)))
    battle, _ = apply(battle, Place({"Ann": at("O15")}), Place({"Ann": at("E3")}))
    assert [battle.fog.covers(GRID, at(label)) for label in ("P16", "O15")] == [False, True]


def test_once_play_starts_what_was_seen_is_remembered():
    battle, _ = apply(under_fog_by_sight(), Begin(), Place({"Ann": at("O15")}))
    assert not battle.fog.covers(GRID, at("E3"))


def test_a_race_with_a_hidden_foe_is_neither_told_nor_a_players_roll():
    fight = Fight(hero("Ann", "E5"), foe("Bo", "E7", 3).but(hidden=True))
    fight.order("Ann", path="E6").order("Bo", path="E6").play(choices={"reveal": "hide"})
    assert "Ann wins the race for E6" in fight.log and "race" not in told(fight)
    assert [(each.silent, each.about) for each in fight.asked if each.dice] == [(True, ())]


def test_a_revealed_figure_leaves_no_trail_of_where_it_went_while_hidden():
    fight = Fight(hero("Ann", "A1"), foe("Bo", "K9").but(hidden=True)).order("Bo", path="K8 K7").play()
    fight.do(EditFigures(("Bo",), {"hidden": False}))
    assert fight["Bo"].turn.trail == way("K9 K8 K7") and public_token(fight.table, fight["Bo"]).trail == ()
    fight.order("Bo", path="K6").play()
    assert public_token(fight.table, fight["Bo"]).trail == way("K7 K6")


def test_the_players_are_not_told_the_scale_of_what_they_cannot_hold():
    fight = Fight(hero("Ann", "E3"), foe("Wyrm", "E5", scale=5)).order("Ann", path="E4").play()
    assert "Scale +5" in fight.log
    assert "Ann cannot engage Wyrm." in told(fight) and "Scale" not in told(fight)
