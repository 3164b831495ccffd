import subprocess
import sys
import zlib
from collections import Counter
from random import Random

import pytest

from gobang.engine.coach.annotator import annotate
from gobang.engine.coach.finish import find_finish, shipped_finish
from gobang.engine.coach.notes import shipped_notes
from gobang.engine.coach.puzzles import GRADES, PuzzleKind, from_text, judge, next_move, to_text
from gobang.engine.coach.stages import shipped_puzzles, shipped_stages
from gobang.engine.core.engine import never_stop
from gobang.model.board import Move, Point, all_points
from gobang.model.game import Game, Occupied
from gobang.model.rules import Rule
from tests.helpers import BLACK, ROOT, WHITE, game, names, points, stones
from tools.bench.review import line_of
from tools.generate.check_proofs import checker_for, classics, finish_holds, note_holds, puzzle_holds
from tools.generate.proofs import Checker
from tools.generate.puzzles import likeness

OPEN_THREE = "win 2 15 freestyle B hhihjh aahiii khghlh"


def alternating(moves):
    return [Move(WHITE if index % 2 else BLACK, point) for index, point in enumerate(points(moves))]


def test_a_stopped_search_claims_no_finish():
    assert find_finish(15, Rule.FREESTYLE, stones("h8 i8 j8"), BLACK, BLACK, lambda: True) == []


def test_shipped_finishes_end_in_the_winners_five():
    lines = [line for line in classics().values() if shipped_finish(line) != []]
    assert len(lines) >= 15
    for line in lines:
        played = line.game(len(line.moves))
        for move in shipped_finish(line):
            played.play(move.point)
        assert played.outcome.winner is line.outcome().winner
    assert shipped_finish(line_of(game("h8"))) is None


def test_another_defence_is_refuted():
    line = classics()["wc2007-wudi-chingin"]
    position = {**line.stones(len(line.moves)), Point(0, 0): WHITE}
    finish = find_finish(15, Rule.RENJU, position, BLACK, BLACK, never_stop)
    assert Game(15, Rule.RENJU, [move.point for move in finish], position).outcome.winner is BLACK
    assert find_finish(15, Rule.RENJU, position, BLACK, WHITE, never_stop) == []


def test_shipped_answers_do_not_load_the_engine():
    code = """
import sys
from gobang.engine.coach.stages import shipped_puzzles
shipped_puzzles()
sys.exit("gobang.engine.core.position" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_puzzles_are_many_valid_and_unlike():
    puzzles = shipped_puzzles()
    assert len({likeness(puzzle) for puzzle in puzzles}) == len(puzzles) == 1000
    assert len(Counter((puzzle.kind, puzzle.rule, puzzle.grade) for puzzle in puzzles)) == 4 * len(GRADES)
    assert [from_text(to_text(puzzle)) for puzzle in puzzles] == puzzles
    assert sum(puzzle.grade <= 2 and puzzle.rule is Rule.FREESTYLE for puzzle in puzzles) >= 250


def test_every_puzzle_id_under_which_a_release_stored_stars_is_still_shipped():
    ids = sorted(puzzle_id for stage in shipped_stages() for puzzle_id in stage.texts)
    assert zlib.crc32(" ".join(ids).encode()) == 1330640014  # This is the sum of release 1.1's ids.


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (OPEN_THREE, ""),
        ("win", "wit"),
        (" 2 ", " 9 "),
        ("15", "99"),
        ("aa", "zz"),
        ("aa", "hh"),
        ("lh", "l"),
        ("lh", ""),
    ],
)
def test_damaged_text_is_no_puzzle(good, bad):
    with pytest.raises(ValueError):
        from_text(OPEN_THREE.replace(good, bad))


def test_any_win_in_time_is_right_and_a_slower_one_is_not():
    puzzle, other = from_text(OPEN_THREE), Point.parse("g8")
    verdict = judge(puzzle, [], other, never_stop)
    assert (verdict.right, verdict.solved) == (True, False)
    played = [other, verdict.reply]
    assert judge(puzzle, played, next_move(puzzle, played, never_stop), never_stop).solved
    assert names(judge(puzzle, [], Point.parse("l8"), never_stop).refutation) == "k8"
    with pytest.raises(Occupied):
        judge(puzzle, [], Point.parse("h8"), never_stop)


def test_the_judge_and_the_checker_agree_round_a_quiet_win():
    puzzle = next(p for p in shipped_puzzles() if (p.kind, p.grade, p.moves) == (PuzzleKind.WIN, 5, 4))
    first = puzzle.solution[0].point
    unaided = puzzle._replace(solution=(Move(puzzle.turn, Point(0, 0)),) * 7)
    near = {point for point in all_points(15) if max(abs(point.x - first.x), abs(point.y - first.y)) < 3}
    assert judge(unaided, [], first, never_stop).right
    for point in near - set(puzzle.stones) - set(puzzle.game().forbidden()):
        checker = checker_for(15, puzzle.rule, {**puzzle.stones, point: puzzle.turn}, puzzle.turn)
        assert judge(puzzle, [], point, never_stop).right == checker.defence_fails(6)


def test_a_wrong_defence_is_shown_the_five():
    for puzzle in [puzzle for puzzle in shipped_puzzles() if puzzle.kind is PuzzleKind.DEFEND][::20]:
        assert judge(puzzle, [], next_move(puzzle, [], never_stop), never_stop).solved
        wrong = next(point for point in all_points(15) if point not in puzzle.stones)
        refutation = [move.point for move in judge(puzzle, [], wrong, never_stop).refutation]
        assert puzzle.game([wrong, *refutation]).outcome.winner is puzzle.turn.other


def test_a_sample_of_proofs_passes_the_checker():
    assert all(map(puzzle_holds, Random(1).sample(shipped_puzzles(), 20)))
    for name in ("wc2007-wudi-chingin", "meijin47-league-p23"):
        assert finish_holds(classics()[name], shipped_finish(classics()[name]))


def test_the_notes_of_a_classic_are_found_again_and_pass_the_checker():
    line = classics()["china2008-team-cao-sun"]
    played = line.game(len(line.moves))
    notes = shipped_notes(played, 0)
    assert annotate(played, 0, never_stop) == notes
    assert all(note_holds(line, note) for note in notes if note.ply > 8)
    assert not note_holds(line, notes[-1]._replace(ply=7))


def test_the_checker_rejects_a_line_that_needs_a_poor_defence():
    checker = checker_for(15, Rule.FREESTYLE, stones("h8 i8", "h9 i9 h7 i7"), BLACK)
    assert not checker.line_holds(alternating("j8 a1 k8 g8 l8"), 5)


@pytest.mark.parametrize(("white", "holds"), [("a1 b1", True), ("a1 b1 c1", False)])
def test_the_checker_tries_fours_far_away(white, holds):
    checker = checker_for(15, Rule.FREESTYLE, stones("h8 i8 j9 j10", white), BLACK)
    assert checker.line_holds(alternating("j8 k8 j11 j12 j7"), 5) == holds


@pytest.mark.parametrize(("rule", "holds"), [(Rule.FREESTYLE, True), (Rule.RENJU, False)])
def test_the_checker_does_not_trust_its_adviser(rule, holds):
    checker = Checker(15, rule, stones("g8 h8 i8 j9 j10 j11", "f8 j12"), BLACK, lambda *_: Point.parse("j8"))
    assert checker.line_holds(alternating("j8 k8 j7"), 3) == holds
