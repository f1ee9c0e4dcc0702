import pytest

from fudge_desktop.model.base import Refused
from fudge_desktop.model.board import Board, Terrain, Wall
from tests.fights import GRID, NORTH, NORTH_EAST, SOUTH, SOUTH_EAST, Fight, at, foe, hero, way

FIELD = Board(grid=GRID)


def places(fight):
    return [fight.place(figure.id) for figure in fight.battle.figures]


def test_a_figure_faces_the_way_it_steps_unless_a_facing_is_written():
    fight = Fight(hero("Ann", "E5"), hero("Eve", "A1")).order("Ann", path="E4 F3")
    fight.order("Eve", path="A2", facing=SOUTH_EAST).play()
    assert [figure.facing for figure in fight.battle.figures] == [NORTH_EAST, SOUTH_EAST]


def test_rough_ground_costs_two():
    fight = Fight(hero("Ann", "E1"), board=FIELD.painted(way("E2 E3"), Terrain.ROUGH))
    with pytest.raises(Refused, match="costs 7, and Move is 6"):
        fight.order("Ann", path="E2 E3 E4 E5 E6")
    assert fight.order("Ann", path="E2 E3 E4 E5").play().place("Ann") == "E5"


def test_nobody_crosses_a_wall_unless_the_gm_forces_it():
    fight = Fight(hero("Ann", "E1"), board=Board(grid=GRID, walls=[Wall(start=(0, 0.5), end=(9, 0.5))]))
    with pytest.raises(Refused, match="wall"):
        fight.order("Ann", path="E2")
    assert fight.order("Ann", path="E2", forced=True).play().place("Ann") == "E2"
    assert any(event.overruled for event in fight.events)


def test_a_file_of_allies_moves_as_one():
    fight = Fight(hero("Ann", "E1"), hero("Eve", "E2"), hero("Flo", "E3"))
    fight.order("Ann", path="E2 E3").order("Eve", path="E3 E4").order("Flo", path="E4 E5").play()
    assert places(fight) == ["E3", "E4", "E5"]


def test_two_never_swap():
    fight = Fight(hero("Ann", "E1"), hero("Eve", "E2")).order("Ann", path="E2").order("Eve", path="E1").play()
    assert places(fight) == ["E1", "E2"]


def test_the_fallen_do_not_block_but_the_standing_do():
    fight = Fight(hero("Ann", "E1"), hero("Eve", "E2", wounds=["Incapacitated"]), hero("Flo", "E4"))
    assert fight.order("Ann", path="E2 E3 E4 E5").play().place("Ann") == "E3"


@pytest.mark.parametrize(
    ("agility", "dice", "ends"),
    [
        (1, {}, ["E2", "E3"]),
        (-1, {}, ["E1", "E2"]),
        (0, {"Ann": 3}, ["E2", "E3"]),
        (0, {"Ann": 4}, ["E1", "E2"]),
    ],
)
def test_higher_agility_takes_the_hex_and_a_die_settles_a_tie(agility, dice, ends):
    fight = Fight(hero("Ann", "E1", Agility=agility), hero("Eve", "E3"))
    assert places(fight.order("Ann", path="E2").order("Eve", path="E2").play(**dice)) == ends


def test_waiting_costs_no_move():
    fight = Fight(hero("Ann", "E1", move=2), hero("Eve", "D2", Agility=1))
    assert places(fight.order("Ann", path="E2 E3").order("Eve", path="E2 F2").play()) == ["E3", "F2"]


@pytest.mark.parametrize("start", ["E12", "E11", "H9", "K6", "G3"])
@pytest.mark.parametrize("obstacles", ["", "E6", "D6 E6 F6"])
def test_two_who_close_with_each_other_end_face_to_face(start, obstacles):
    board = FIELD.painted(way(obstacles), Terrain.TREE)
    fight = (
        Fight(hero("Ann", "E2"), foe("Bo", start), board=board).melee("Ann", "Bo").melee("Bo", "Ann").play()
    )
    ann, bo = fight.battle.figures
    assert (ann.place.step(ann.facing), bo.place.step(bo.facing)) == (bo.place, ann.place)


def test_closing_resumes_while_the_target_moves_and_move_remains():
    fight = Fight(hero("Ann", "E1", move=5), foe("Bo", "E3", SOUTH, move=3))
    fight.melee("Ann", "Bo").order("Bo", path="E4 E5 E6").play(Ann=1)
    assert (places(fight), fight.wounds("Bo")) == (["E5", "E6"], ["Very Hurt"])


def test_closing_goes_round_friends_and_fire():
    board = FIELD.burning(way("D2 D3"), True)
    fight = Fight(hero("Ann", "E1"), hero("Eve", "E3"), foe("Bo", "E6", weapons=()), board=board)
    trail = fight.melee("Ann", "Bo").play()["Ann"].turn.trail
    assert trail[-1].distance(at("E6")) == 1
    assert not {*trail} & {*way("D2 D3 E3")}


def test_a_phase_with_nothing_in_it_passes_without_a_question():
    fight = Fight(hero("Ann", "E1"), foe("Bo", "E12")).play()
    assert [question.key for question in fight.asked] == ["gm orders", "player orders"]


def test_one_who_flees_leaves_at_the_edge():
    fight = Fight(hero("Ann", "E12"), foe("Bo", "E2", NORTH)).order("Bo", path="E1", leaves=True).play()
    assert (fight["Bo"].fled, fight.question.card.title) == (True, "Victory for Heroes")


@pytest.mark.parametrize(("answer", "hidden"), [("reveal", False), ("hide", True)])
def test_a_hidden_figure_that_would_block_asks_to_be_revealed(answer, hidden):
    fight = Fight(hero("Ann", "E1"), foe("Bo", "E3", SOUTH).but(hidden=True))
    fight.order("Ann", "defend", path="E2 E3 E4").play({"reveal": answer})
    assert (fight.choices(), fight.place("Ann"), fight["Bo"].hidden) == (["reveal"], "E2", hidden)
