import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from gobang.engine.coach.annotator import annotate
from gobang.engine.coach.finish import find_finish, shipped_finish
from gobang.engine.coach.notes import shipped_notes
from gobang.engine.coach.puzzles import GRADES, PuzzleKind, from_text, judge, next_move, puzzle_from, to_text
from gobang.engine.coach.review import Cause, Verdict, review
from gobang.engine.coach.stages import shipped_puzzles
from gobang.engine.core.engine import never_stop
from gobang.model.board import Move, Point, all_points
from gobang.model.game import Game, Occupied
from gobang.model.record import Line, Record
from gobang.model.rules import Rule
from tests.helpers import BLACK, BLACK_WINS, ROOT, WHITE, drawn_board, game, names, needs_corpus, points, stones, table
from tools.bench.review import last_finding, line_of
from tools.generate.check_proofs import checker_for, classics, finish_holds, note_holds, puzzle_holds
from tools.generate.proofs import Checker
from tools.generate.puzzles import likeness

OPEN_THREE = "win 2 15 freestyle B hhihjh aahiii khghlh"


def last(moves, rule=Rule.FREESTYLE):
    record = Record(15, rule)
    node = record.root
    for move in alternating(moves):
        node = node.add(move)
    return next(review(Line(record), never_stop))


def alternating(moves):
    return [Move(WHITE if index % 2 else BLACK, point) for index, point in enumerate(points(moves))]


@pytest.mark.parametrize(
    ("moves", "verdict", "cause", "threat", "plies"),
    [
        ("a1 h8 b1 i8 c1 h10 d1 m3 o1", Verdict.MISSED_WIN, Cause.MISSED_FIVE, "a1 b1 c1 d1", 1),
        ("h8 h9 i8 i9 j8 j9 o1", Verdict.MISSED_WIN, Cause.MISSED_WIN, "h8 i8 j8", 3),
        ("a1 h8 b1 i8 c1 h10 d1 o1", Verdict.LOSING, Cause.UNBLOCKED_FOUR, "a1 b1 c1 d1", 1),
        ("h8 h9 i8 i9 j8 o1", Verdict.LOSING, Cause.UNBLOCKED_THREE, "h8 i8 j8", 3),
        ("h8 a1 i8 a3 j8 a5 k8 o1", Verdict.OK, Cause.NONE, "", 0),
        (BLACK_WINS, Verdict.OK, Cause.NONE, "", 0),
    ],
)
def test_a_verdict_comes_with_its_cause(moves, verdict, cause, threat, plies):
    finding = last(moves)
    assert (finding.verdict, finding.cause, names(finding.threat), len(finding.line)) == (verdict, cause, threat, plies)
    assert finding.proved == bool(finding.better) == (verdict is not Verdict.OK)


def test_a_slower_win_is_marked_only_if_it_passes_over_a_win_in_one_or_two():
    five = last("h8 a1 i8 a3 j8 a5 k8 o1 c12")
    assert (five.verdict, five.cause, five.still_wins, five.chance) == (Verdict.MISSED_WIN, Cause.MISSED_FIVE, True, 1)
    three = last("h8 a1 i8 a15 j9 o15 j10 o1 g8")
    assert (three.verdict, three.chance) == (Verdict.OK, 1)


def test_a_foul_is_blamed():
    finding = last("a1 o15 b1 o9 c1 o3 e1 i15 f1 c15 d1", Rule.RENJU)
    assert (finding.verdict, finding.cause, finding.chance) == (Verdict.LOSING, Cause.FOUL, 0)


def test_a_record_that_breaks_the_rules_is_reviewed():
    record = Record(9, Rule.RENJU)
    record.root.setup.update(stones("a1 b1 c1", "e5"))
    node = record.root
    for colour, name in [(BLACK, "e5"), (WHITE, "e6"), (WHITE, "e7"), (BLACK, "d1"), (BLACK, "e1"), (WHITE, "i9")]:
        node = node.add(Move(colour, Point.parse(name)))
    findings = sorted(review(Line(record), never_stop))
    assert [finding.ply for finding in findings] == [1, 2, 3, 4, 5, 6]
    assert {findings[index].verdict for index in (0, 4, 5)} == {Verdict.OK}


def test_a_full_board_is_even():
    assert next(review(line_of(game(drawn_board(9), size=9)), never_stop)).chance == 0.5


def test_a_stopped_analysis_claims_nothing():
    assert list(review(line_of(game(BLACK_WINS)), lambda: True)) == []
    assert find_finish(15, Rule.FREESTYLE, stones("h8 i8 j8"), BLACK, BLACK, lambda: True) == []


@needs_corpus
def test_wins_thrown_away_are_flagged():
    rows = table("tactics.tsv")[:24:4]
    assert all(last_finding(points(row["moves"] + " a1")).verdict is Verdict.MISSED_WIN for row in rows)


def test_a_missed_win_becomes_a_puzzle():
    line = line_of(game("h8 h9 i8 i9 j8 j9 o1"))
    puzzle = puzzle_from(line, next(review(line, never_stop)))
    assert (puzzle.moves, puzzle.turn, from_text(to_text(puzzle))) == (2, BLACK, puzzle)
    assert puzzle_from(line, last(BLACK_WINS)) is None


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
