"""The best lines, the threat and its defences."""

from itertools import islice

import pytest

from gobang.engine.coach import threats
from gobang.engine.coach.analyser import Analyser
from gobang.engine.coach.threats import Defence
from gobang.engine.core.engine import never_stop
from gobang.model.board import Point
from gobang.model.game import Game
from gobang.model.rules import Rule
from gobang.model.snapshot import Snapshot
from tests.helpers import BLACK, BLACK_WINS, WHITE, drawn_board, names, needs_corpus, points, snapshot, stones, table


def lines(position, count=3, depths=5):
    return list(islice(Analyser().reports(position, count, never_stop), depths))[-1].lines


def standing(position, verdict=Defence.STANDS):
    *_, verdicts = threats.defences(position, never_stop)
    return {str(point) for point, each in verdicts.items() if each is verdict}


@pytest.mark.parametrize("rule", Rule)
def test_the_lines_are_distinct_legal_and_in_order(rule):
    position = snapshot("h8 i9 j8 i8 i7 k9", rule)
    found = lines(position, 5)
    assert len({line.points[0] for line in found}) == 5
    assert [line.chance for line in found] == sorted((line.chance for line in found), reverse=True)
    for line in found:
        assert Game(15, rule, line.points, position.stones, position.turn).points == list(line.points)
        assert line.is_proved or 0 < line.chance < 1


def test_a_proved_line_ends_in_its_five_and_counts_the_winners_moves():
    won = lines(snapshot("h8 a1 i8 a3 j8 a5"), 2)
    assert [(line.win_in, line.loss_in, line.chance, len(line.points)) for line in won] == [(2, None, 1.0, 3)] * 2
    (lost,) = lines(snapshot("h8 a1 i8 a3 j8 a5 k8"))
    assert (lost.win_in, lost.loss_in, lost.chance, len(lost.points)) == (None, 1, 0.0, 2)


def test_mirror_images_are_one_move_and_the_empty_board_opens_in_the_centre():
    assert [names(line.points[:1]) for line in lines(snapshot(""))] == ["h8"]
    offsets = [sorted(abs(at - 7) for at in line.points[0]) for line in lines(snapshot("h8"), 5)]
    assert len(set(map(tuple, offsets))) == 5


@pytest.mark.parametrize("position", [snapshot(BLACK_WINS), snapshot(drawn_board(9), size=9)], ids=["five", "full"])
def test_a_finished_game_has_no_lines_no_win_and_no_defences(position):
    assert lines(position) == threats.win_by_threats(position, True, never_stop) == []
    assert threats.threat(position, never_stop) == list(threats.defences(position, never_stop)) == []


def test_impossible_counts_are_analysed_as_they_stand():
    position = Snapshot(15, Rule.RENJU, stones(white="h8 i8 j8 k8"), BLACK)
    assert (lines(position)[0].loss_in, position.fits_alternate_play()) == (1, False)


def test_a_block_that_is_forbidden_loses():
    position = snapshot("f8 j6 g8 k5 h9 l4 m3 a1 h10 i7", Rule.RENJU)
    assert [(line.points[0] != Point.parse("h8"), line.loss_in) for line in lines(position)] == [(True, 1)]


def test_a_win_by_fours_uses_no_three():
    position = snapshot("h8 a1 i8 a15 j9 o15 j10 o1")
    assert threats.win_by_threats(position, False, never_stop) == []
    assert len(threats.win_by_threats(position, True, never_stop)) == 5


def test_the_threat_is_what_follows_a_pass():
    assert [move.colour for move in threats.threat(snapshot("h8 a1 i8 a3 j8"), never_stop)] == [BLACK, WHITE, BLACK]


def test_the_defences_of_a_split_three_and_a_four_that_only_delays():
    position = Snapshot(15, Rule.STANDARD, stones("b8 c8 e8 o1", "n1 m1 l1 c10 d6"), WHITE)
    assert standing(position) <= {"a8", "d8", "f8"} and "d8" in standing(position)
    assert standing(position, Defence.DELAYS) == {"k1", "j1"}


@needs_corpus
def test_the_known_wins_are_proved():
    for row in table("tactics.tsv")[::6]:
        assert lines(snapshot(row["moves"]), 1, depths=16)[0].win_in, row["id"]


@needs_corpus
def test_a_known_defence_is_kept():
    for row in table("defence.tsv")[::10]:
        assert standing(snapshot(row["moves"])) & set(map(str, points(row["not_proven_losing"]))), row["id"]
