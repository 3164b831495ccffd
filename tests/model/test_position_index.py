"""Finding a position, against looking at every position of every game."""

from hypothesis import given
from hypothesis import strategies as st

from gobang.formats import sgf
from gobang.model.board import Point
from gobang.model.game import Game
from gobang.model.position_index import PositionIndex
from gobang.model.record import Info, Line, Record
from tests.helpers import BLACK, WHITE, game, names, stones

CROWD = [Point(x, y) for x in (6, 7, 8) for y in (6, 7, 8)]
short_games = st.permutations(CROWD).flatmap(lambda order: st.integers(0, 5).map(lambda n: Game(points=order[:n])))


def indexed(records):
    index = PositionIndex()
    for record in records:
        index.add(record)
    return index


@given(st.lists(short_games, max_size=30), short_games, st.booleans())
def test_it_finds_what_a_naive_search_finds(games, wanted, as_trees):
    records = [Record.of(each, Info()) for each in games]
    for record in records if as_trees else ():
        record.root.add().setup.update(stones("a1 a2 a3 a4 b1 b2"))
    ply = len(wanted.moves)
    expected = [
        number
        for number, each in enumerate(games)
        if len(each.moves) >= ply
        and any(Game(points=each.points[:ply]).transformed(s).stones == wanted.stones for s in range(8))
    ]
    hits = indexed(records).find(wanted.stones, 15, wanted.turn)
    if not (as_trees and not ply):  # There an empty game has the added branch to go on with.
        assert [hit.game for hit in hits] == expected
    for hit in hits:
        turned = Line(Record.of(games[hit.game].transformed(hit.symmetry), Info()))
        assert turned.stones(ply) == wanted.stones
        assert not hit.next_point or as_trees or turned.moves[ply].point == hit.next_point


def test_a_library_is_searched_in_every_branch_and_order():
    library = sgf.read(b"(;(;B[hh];W[ig];B[jh];W[ih])(;B[jh];W[ig];B[hh](;W[gh])(;W[kh])))")
    hits = indexed(library).find(game("h8 g9 f8").stones, 15, WHITE)
    assert (len(hits), {names(hit.way) for hit in hits}) == (3, {"h8 i9 j8", "j8 i9 h8"})


def test_another_size_is_another_position():
    assert indexed([Record.of(game("h8", size=19), Info())]).find(game("h8").stones, 15, WHITE) == []


def test_the_other_side_to_move_is_another_position():
    assert indexed([Record.of(game("h8 h9"), Info())]).find(game("h8").stones, 15, BLACK) == []
