"""A pass is a turn of its own in a game, in a line of a record and in the position index."""

import pytest

from gobang.formats import registry, sgf
from gobang.model.board import Turn
from gobang.model.game import Game
from gobang.model.notation import turns_from
from gobang.model.position_index import PositionIndex, ply_of
from gobang.model.record import Info, Line, Record
from gobang.model.rules import Ending, Rule
from gobang.model.snapshot import Snapshot
from tests.helpers import BLACK, WHITE, names, stones

FIVE = "h8 a1 i8 a2 j8 a3 k8 a5 l8"


def record_of(turns, rule=Rule.RENJU):
    """Return a record in which the colours take these turns, whether or not they are legal."""
    record = Record(15, rule)
    node = record.root
    for index, point in enumerate(turns_from(turns)):
        node = node.add_turn(Turn(WHITE if index % 2 else BLACK, point))
    return record


def test_a_pass_has_its_own_ply_and_is_no_move():
    line = Line(record_of("h8 h9 i8 pass g9"))
    assert (names(line.turns), names(line.moves)) == ("h8 h9 i8 pass g9", "h8 h9 i8 g9")
    assert [line.turn(ply) for ply in (3, 4, 5)] == [WHITE, BLACK, WHITE]
    assert line.stones(3) == line.stones(4)
    assert [line.moves_until(ply) for ply in range(6)] == [0, 1, 2, 3, 3, 4]
    assert [line.ply_of_move(number) for number in range(6)] == [0, 1, 2, 3, 5, 5]


def test_a_pass_has_its_own_comment_and_is_a_variation():
    line = Line(sgf.read(b"(;GM[4]RU[Renju];B[hh]C[stone](;W[]C[nothing];B[ii])(;W[ii]))")[0])
    assert (line.comment(1), line.comment(2)) == ("stone", "nothing")
    assert names(line.variations(1)) == "pass i7"


@pytest.mark.parametrize(
    ("turns", "rule", "ending"),
    [
        ("h8 h9 pass pass", Rule.RENJU, Ending.PASSES),
        ("h8 h9 pass pass", Rule.FREESTYLE, None),
        ("h8 pass i8 pass", Rule.RENJU, None),
        ("h8 pass pass h9", Rule.RENJU, None),
        (FIVE + " pass", Rule.RENJU, Ending.FIVE),
        (FIVE + " pass pass", Rule.RENJU, Ending.FIVE),
    ],
)
def test_two_passes_in_a_row_draw_a_renju_record_that_is_still_open(turns, rule, ending):
    line = Line(record_of(turns, rule))
    outcome = line.outcome()
    assert (outcome and outcome.ending) is ending
    assert Snapshot.of(line, len(line.turns)).is_over() == bool(ending)


def test_a_list_of_games_shows_the_draw_by_two_passes():
    games = registry.read(b"h8 h9 i8 pass pass", "game.txt", rule=Rule.RENJU)
    assert games.headers[0].result == Line(games[0]).outcome() == (None, Ending.PASSES, ())


def test_a_game_and_its_record_have_the_same_turns_at_every_ply():
    game = Game(15, Rule.RENJU, turns_from("h8 pass i8 h9 pass pass"))
    line = Line(Record.of(game, Info()))
    for ply in range(len(game.turns), -1, -1):
        game.take_back(ply)
        crossed = line.game(ply)
        assert (crossed.turns, crossed.turn, crossed.outcome) == (game.turns, game.turn, game.outcome)
        assert (game.stones, game.turn) == (line.stones(ply), line.turn(ply))


def test_a_pass_before_the_first_stone_only_decides_who_starts_the_game():
    game = Line(record_of("pass h8 h9")).game(3)
    assert (game.first, names(game.turns), game.setup) == (WHITE, "h8 h9", {})


@pytest.mark.parametrize(("turn", "ply", "following"), [(WHITE, 3, "pass"), (BLACK, 4, "k9")])
def test_the_positions_before_and_after_a_pass_are_both_found(turn, ply, following):
    record, position = record_of("h8 i9 j8 pass k9"), stones("h8 j8", "i9")
    index = PositionIndex()
    index.add(record)
    (hit,) = index.find(position, 15, turn)
    assert ply_of(hit, Line(record), position) == ply
    assert (hit.passes_next, names([hit.next_point])) == (following == "pass", following)
