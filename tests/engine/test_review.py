"""The review's findings. The games that it once misjudged are reviewed with the effort that users get."""

import pytest

from gobang.controller.coach import verdicts
from gobang.controller.coach.summary import summary
from gobang.engine.coach import knowledge, threats
from gobang.engine.coach.analyser import Analyser
from gobang.engine.coach.causes import is_threatened
from gobang.engine.coach.composer import compose
from gobang.engine.coach.findings import Cause, Merit, Verdict
from gobang.engine.coach.hints import Reason, hint
from gobang.engine.coach.knowledge import KNOWLEDGE, Opinion
from gobang.engine.coach.notes import NoteKind, shipped_notes
from gobang.engine.coach.puzzles import from_text, puzzle_from, to_text
from gobang.engine.coach.review import EFFORT, review
from gobang.engine.core.engine import never_stop
from gobang.engine.core.values import WIN
from gobang.formats import sgf
from gobang.model.board import Colour, Move, Point
from gobang.model.record import Line, Record
from gobang.model.rules import Rule
from gobang.model.snapshot import Snapshot
from tests.helpers import (
    BLACK,
    BLACK_WINS,
    WHITE,
    drawn_board,
    game,
    names,
    needs_corpus,
    points,
    snapshot,
    stones,
    table,
)
from tools.bench.review import findings_of, last_finding, line_of
from tools.generate.check_proofs import classics

LOST_EARLY = (
    "h8 h9 j10 i9 i11 k9 j9 j8 i7 k7 h10 l6 m5 g9 k10 i10 l11 i8 j11 k11 j12 j13 l12 f9 e9 m12 l14 k13 l13 l10 l15"
)
DAI_SUSHKOV = (
    "h8 i9 i10 j8 g11 i7 g10 k9 h6 l9 h9 h10 j11 g8 g12 g13 e12 f11 h12 i12 f10 e9 d12 f12 e11 g9 c10 f13 c13 b14 c11"
    " f14 f15 c12 d11"
)
CHILD = "h8 h9 i8 g8 j8 g9 j7 f7 j6 e6 j5 d5"
PUPIL = "h8 h9 i8 g8 i9 i10 f7 j10 i7 i6 j8 k8 k7 h10 g10 k10 l10 j11 k12 j9 l7 j12 j13 i11 h11 g9 f8 k13"
LONG_FOURS = (
    b"(;RU[Renju]PL[B]AB[im][do][el][db][ig][fe][cc][ib][kf][ke][bn][ec][ln][ak][oc][mc][hi][bk][gd][cj][fl][bj][hm][ij]"
    b"AW[bm][ll][dj][dk][io][ff][gk][lh][kk][am][ae][gj][ad][he][fd][ed][if][hj][lo][ka][lj][ja][jn][oh])"
)


def record_of(moves, rule=Rule.FREESTYLE):
    """Unlike a game, a record may hold a foul."""
    record = Record(15, rule)
    node = record.root
    for index, point in enumerate(points(moves)):
        node = node.add(Move(WHITE if index % 2 else BLACK, point))
    return Line(record)


def last(moves, rule=Rule.FREESTYLE):
    return findings_of(record_of(moves, rule))[-1]


def full_review(moves, rule=Rule.FREESTYLE, skip=0):
    """The findings by ply, and the summary. The first `skip` moves are not judged, to save time."""
    line = record_of(moves, rule)
    line.record.preset = skip
    findings = {finding.ply: finding for finding in review(line, never_stop, EFFORT)}
    return findings, summary(line, findings, list(Colour))


@pytest.mark.parametrize(
    ("moves", "verdict", "cause", "threat", "plies"),
    [
        ("a1 h8 b1 i8 c1 h10 d1 m3 o1", Verdict.MISSED_WIN, Cause.MISSED_FIVE, "a1 b1 c1 d1", 1),
        ("h8 g8 i8 g9 j8 g10 k8 g11 a1", Verdict.LOSING, Cause.MISSED_FIVE, "h8 i8 j8 k8", 1),
        ("h8 h9 i8 i9 j8 j9 o1", Verdict.LOSING, Cause.MISSED_OPEN_FOUR, "h8 i8 j8", 3),
        ("a1 h8 b1 i8 c1 h10 d1 o1", Verdict.LOSING, Cause.UNBLOCKED_FOUR, "a1 b1 c1 d1", 1),
        ("h8 h9 i8 i9 j8 o1", Verdict.LOSING, Cause.UNBLOCKED_THREE, "h8 i8 j8", 3),
        ("h8 a1 i8 a3 j8 o1", Verdict.OK, Cause.UNBLOCKED_THREE, "h8 i8 j8", 3),
        ("h8 a1 i8 a3 j8 a5 k8 o1", Verdict.OK, Cause.NONE, "", 0),
        (BLACK_WINS, Verdict.OK, Cause.NONE, "", 0),
    ],
)
def test_a_verdict_comes_with_its_cause(moves, verdict, cause, threat, plies):
    finding = last(moves)
    assert (finding.verdict, finding.cause, names(finding.threat), len(finding.line)) == (verdict, cause, threat, plies)
    assert (finding.had_win or finding.loses, bool(finding.better)) == (True, verdict is not Verdict.OK)


def test_a_slower_win_is_no_mistake_and_is_named_only_if_it_passes_over_a_win_in_one_or_two():
    five = last("h8 a1 i8 a3 j8 a5 k8 o1 c12")
    assert (five.verdict, five.cause, five.better, five.chance) == (Verdict.OK, Cause.MISSED_FIVE, None, 1)
    assert verdicts.explanation(five) == "Black could have made five at g8. Black can still win, but it takes longer."
    three = last("h8 a1 i8 a15 j9 o15 j10 o1 g8")
    assert (three.verdict, three.cause, three.chance) == (Verdict.OK, Cause.NONE, 1)


def test_a_foul_is_blamed():
    finding = last("a1 o15 b1 o9 c1 o3 e1 i15 f1 c15 d1", Rule.RENJU)
    assert (finding.verdict, finding.cause, finding.chance) == (Verdict.LOSING, Cause.FOUL, 0)


def test_a_record_that_breaks_the_rules_is_reviewed():
    record = Record(9, Rule.RENJU)
    record.root.setup.update(stones("a1 b1 c1", "e5"))
    node = record.root
    for colour, name in [(BLACK, "e5"), (WHITE, "e6"), (WHITE, "e7"), (BLACK, "d1"), (BLACK, "e1"), (WHITE, "i9")]:
        node = node.add(Move(colour, Point.parse(name)))
    findings = findings_of(Line(record))
    assert [finding.ply for finding in findings] == [1, 2, 3, 4, 5, 6]
    assert {findings[index].verdict for index in (0, 4, 5)} == {Verdict.OK}


def test_a_full_board_is_even():
    assert findings_of(line_of(game(drawn_board(9), size=9)))[-1].chance == 0.5


def test_a_stopped_review_claims_nothing_and_leaves_no_estimate_behind():
    assert list(review(line_of(game(BLACK_WINS)), lambda: True)) == []
    assert KNOWLEDGE.alternative(snapshot("h8 h9"), Point.parse("i8")) is None


@needs_corpus
def test_wins_thrown_away_are_flagged():
    rows = table("tactics.tsv")[:24:4]
    assert all(last_finding(points(row["moves"] + " a1")).missed_a_win for row in rows)


def test_a_missed_win_becomes_a_puzzle():
    line = line_of(game("h8 h9 i8 i9 j8 j9 o1"))
    puzzle = puzzle_from(line, findings_of(line)[-1])
    assert (puzzle.moves, puzzle.turn, from_text(to_text(puzzle))) == (2, BLACK, puzzle)
    assert puzzle_from(line, last(BLACK_WINS)) is None


def test_the_first_findings_are_open_and_offer_no_unchecked_move():
    findings = review(record_of(CHILD), never_stop, EFFORT)
    first = [next(findings) for _ in points(CHILD)]
    assert [finding.ply for finding in first] == list(range(1, 13))
    assert not any(finding.better for finding in first if not finding.had_win)
    assert first[8].cause is Cause.UNBLOCKED_THREE and first[3].is_open
    doubt = first[3]._replace(chance=0.1, best_chance=0.6)
    assert (verdicts.sign(doubt), "not finished" in verdicts.explanation(doubt)) == ("…", True)


def test_a_game_lost_early_is_traced_back_and_no_part_of_the_coach_offers_a_move_that_loses():
    findings, advice = full_review(LOST_EARLY, Rule.RENJU, skip=3)  # The first three stones are a set opening.
    mistakes = [ply for ply, finding in findings.items() if finding.better]
    assert mistakes and all(10 <= ply <= 14 for ply in mistakes)
    assert (findings[16].best_chance, findings[16].cause, findings[14].merit) == (0, Cause.NONE, Merit.NONE)
    assert "did not find" not in advice
    before_16 = snapshot(" ".join(LOST_EARLY.split()[:15]), Rule.RENJU)
    assert all(line.loss_in for line in next(Analyser().reports(before_16, 3, never_stop)).lines)
    assert compose(before_16, never_stop) is None


def test_a_masters_good_move_is_not_blamed_and_neither_a_lost_position_nor_a_forced_block_is_singled_out():
    findings, _ = full_review(DAI_SUSHKOV, Rule.RENJU, skip=15)
    assert not any(map(verdicts.sign, findings.values()))
    line = record_of(DAI_SUSHKOV, Rule.RENJU)
    praised = [ply for ply, finding in findings.items() if finding.merit]
    assert all(ply % 2 and not is_threatened(Snapshot.of(line, ply - 1)) for ply in praised)


def test_an_ignored_three_is_named_first_but_is_not_called_the_cause_of_an_earlier_loss():
    findings, advice = full_review(CHILD, skip=6)
    assert [verdicts.sign(findings[ply]) for ply in (7, 9)] == ["??", "*"]
    assert verdicts.explanation(findings[9]).startswith("Black did not answer the open three. Against the best play")
    assert (names(findings[9].threat), findings[9].better) == ("f7 g8 h9", None)
    assert advice.startswith("• Answer an open three") and not findings[1].merit


def test_an_open_four_passed_over_comes_first_and_a_win_turned_into_a_loss_is_gravest():
    findings, advice = full_review(PUPIL, skip=11)
    assert advice.startswith("• If your open three is not blocked, make it an open four. (Black's moves 21, 25)")
    assert verdicts.explanation(findings[21]).startswith("Black could have made an open four at k9")
    turned = [finding for finding in findings.values() if finding.had_win and finding.loses]
    assert turned and {(verdicts.sign(each), each.verdict) for each in turned} == {("??", Verdict.LOSING)}
    assert findings[12].reply in findings[12].threat and len(findings[12].threat) >= 3


def test_a_first_move_and_a_forced_block_are_never_praised():
    findings = findings_of(record_of("h8 h9 i8 g8 j8 i9 k8 l8"))
    assert (findings[0].merit, findings[7].merit) == (Merit.NONE, Merit.NONE)


def test_a_long_win_by_fours_is_found_by_every_part_of_the_coach():
    position = Snapshot.of(Line(sgf.read(LONG_FOURS)[0]), 0)
    assert next(Analyser().reports(position, 1, never_stop)).lines[0].win_in
    KNOWLEDGE.forget()
    assert hint(position, never_stop).reason is Reason.WIN
    moves = [move.point for move in threats.win_by_threats(position, False, never_stop)]
    for point in moves:
        position = position.after(point)
    assert position.has_five() and position.turn is WHITE


def test_a_hint_and_a_review_never_offer_a_move_that_is_known_to_lose():
    position = snapshot("h8 h9 i8 i9 j8")
    first = hint(position, never_stop, 20_000).point
    assert last("h8 h9 i8 i9 j8 o1").better
    KNOWLEDGE.remember_proof(position.after(first), Opinion(Point.parse("a1"), WIN - 31))
    assert first not in (hint(position, never_stop, 20_000).point, last("h8 h9 i8 i9 j8 o1").better)


def test_the_memory_keeps_the_shorter_proof_for_its_own_rule_only_and_is_bounded(monkeypatch):
    position = snapshot("h8 h9")
    for plies in (9, 5, 7):
        KNOWLEDGE.remember_proof(position, Opinion(Point(0, plies), WIN - plies))
    KNOWLEDGE.remember_proof(position, Opinion(Point(1, 1), 300))
    assert KNOWLEDGE.proof(position) == Opinion(Point(0, 5), WIN - 5)
    assert KNOWLEDGE.proof(position._replace(rule=Rule.RENJU)) is None
    monkeypatch.setattr(knowledge, "MOST_LEARNT", len(KNOWLEDGE.as_texts()))
    KNOWLEDGE.remember_proof(snapshot("a1"), Opinion(None, 2 - WIN))
    assert len(KNOWLEDGE.as_texts()) == knowledge.MOST_LEARNT


@pytest.mark.parametrize("name", list(classics())[::10])
def test_a_classics_review_says_what_its_captions_say(name):
    line = classics()[name]
    notes = shipped_notes(line.game(len(line.turns)), line.record.preset)
    offered = {(note.ply, note.point) for note in notes if note.kind in (NoteKind.LOSING, NoteKind.MISTAKE)}
    findings = {finding.ply: finding for finding in review(line, never_stop, EFFORT)}
    assert offered <= {(ply, finding.better) for ply, finding in findings.items()}
    assert not any(finding.is_open for finding in findings.values())
