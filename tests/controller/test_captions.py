"""Each caption is read back into its claims, and a naive referee holds those against the rules."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from gobang import i18n
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.story import captions, phrases
from gobang.controller.story.narrator import Narrator
from gobang.controller.text import wording
from gobang.engine.coach.notes import KEY_KINDS, NoteKind, shipped_notes
from gobang.model.board import DIRECTIONS, Colour, Point
from gobang.model.game import Game
from gobang.model.openings import opening_code, verdict_on
from gobang.model.record import Info, Line, Record
from gobang.model.renju import foul_at
from gobang.model.rules import Rule, winning_line
from gobang.model.tactics import Shape
from gobang.persistence.classics import shipped_classics
from tests.helpers import BLACK_WINS, game, names, needs_corpus, points, table

SINGLE = [name for name, value in vars(phrases).items() if name.isupper() and isinstance(value, str)]
CLAIMS = {  # by each phrasing
    **{
        text: f"made {shape.name}"
        for each in (phrases.MADE, phrases.ALSO_MADE)
        for shape in each
        for text in each[shape]
    },
    **{text: f"blocked {shape.name}" for shape, texts in phrases.BLOCKED.items() for text in texts},
    **{text: f"note {kind.name}" for kind, texts in phrases.NOTES.items() for text in texts},
    **dict.fromkeys(phrases.QUIET, "QUIET"),
    **{getattr(phrases, name): name for name in SINGLE if name != "DIAGONAL"},
}
SLOTS = {"line": "|".join([*phrases.LINES.values(), phrases.DIAGONAL]), "verdict": "[^.]+[.]", "foul": "[a-z ]+"}


def pattern(phrasing):
    def group(slot):
        return "(?:Black|White)" if slot[1] == "opponent" else f"(?P<{slot[1]}>{SLOTS.get(slot[1], '[A-Za-z0-9]+')})"

    return re.compile(re.sub(r"\\{(\w+)\\}", group, re.escape(phrasing)) + " ?")


PATTERNS = {pattern(text): claim for text, claim in CLAIMS.items()}


def claims(text):
    while text:
        match, claim = next((match, claim) for pattern, claim in PATTERNS.items() if (match := pattern.match(text)))
        yield claim, match.groupdict()
        text = text[match.end() :]


class Referee:
    """It finds a shape by trying every stone in a line, and knows only what wins and what is a foul."""

    def __init__(self, record):
        self.size, self.rule = record.size, record.rule

    def empty(self, stones, point, direction):
        line = [Point(point.x + step * direction[0], point.y + step * direction[1]) for step in range(-4, 5)]
        return [at for at in line if at.is_on(self.size) and at not in stones]

    def tries(self, stones, point, direction):
        """The positions after one more legal stone of the colour on `point`, in this line."""
        colour = stones[point]
        for at in self.empty(stones, point, direction):
            if not (self.rule.has_fouls(colour) and foul_at(stones, self.size, at)):
                yield {**stones, at: colour}

    def fives(self, stones, point, direction):
        """Where a stone makes a five with the one on `point`."""
        empty = self.empty(stones, point, direction)
        return [at for at in empty if point in winning_line({**stones, at: stones[point]}, at, self.rule)]

    def is_open_four(self, stones, point, direction):
        ends = self.fives(stones, point, direction)
        return any(max(abs(a.x - b.x), abs(a.y - b.y)) == 5 for a, b in product(ends, ends))

    def open_three(self, stones, point, direction):
        return any(self.is_open_four(after, point, direction) for after in self.tries(stones, point, direction))

    def three(self, stones, point, direction):
        return any(self.fives(after, point, direction) for after in self.tries(stones, point, direction))

    def open_two(self, stones, point, direction):
        return any(self.open_three(after, point, direction) for after in self.tries(stones, point, direction))

    def wins_at(self, stones, colour, point):
        return point not in stones and bool(winning_line({**stones, point: colour}, point, self.rule))


def holds(claim, words, line, ply, marked):
    referee, (colour, point) = Referee(line.record), line.moves[ply - 1]
    before, after = line.stones(ply - 1), line.stones(ply)
    named = [Point.parse(words[slot].lower()) for slot in ("point", "second") if slot in words]
    directions = [way for way in DIRECTIONS if words.get("line") in (None, phrases.LINES.get(way, phrases.DIAGONAL))]
    theirs = [at for at in marked if before.get(at) is colour.other]

    def count(shape, stones=after):
        return sum(bool(shape(stones, point, way)) for way in directions)

    def is_spoiled(shape):
        return any(shape(before, at, way) and not shape(after, at, way) for at in theirs for way in directions)

    def is_named_foul():
        foul = foul_at(after if named else before, referee.size, (named or [point])[0])
        return referee.rule is Rule.RENJU and foul and wording.foul(foul) == words["foul"]

    def threatens_five():
        return all(referee.wins_at(after, colour, at) for at in named) and len(set(named)) == len(named) > 0

    def wins_after_the_block():
        blocked = {**after, named[0]: colour.other}
        has_four = any(referee.fives(blocked, named[0], way) for way in DIRECTIONS)
        return count(referee.open_three, blocked) and not has_four

    checks = {
        "made FIVE": lambda: winning_line(after, point, referee.rule),
        "made OPEN_FOUR": lambda: threatens_five() and count(referee.is_open_four),
        "made DOUBLE_FOUR": threatens_five,
        "made FOUR_THREE": lambda: threatens_five() and wins_after_the_block(),
        "COUNTERED": lambda: threatens_five() and count(referee.open_three) and not wins_after_the_block(),
        "made FOUR": lambda: threatens_five() and count(referee.fives) == 1,
        "made DOUBLE_THREE": lambda: count(referee.open_three) > 1,
        "made OPEN_THREE": lambda: count(referee.open_three) == 1,
        "made CLOSED_THREE": lambda: count(referee.three) and not count(referee.open_three),
        "made DOUBLE_TWO": lambda: count(referee.open_two) > 1,
        "made OPEN_TWO": lambda: count(referee.open_two),
        "blocked FOUR": lambda: referee.wins_at(before, colour.other, point),
        "blocked OPEN_THREE": lambda: is_spoiled(referee.open_three),
        "blocked CLOSED_THREE": lambda: is_spoiled(referee.three),
        "blocked OPEN_TWO": lambda: is_spoiled(referee.open_two),
        "QUIET": lambda: not count(referee.fives) and not count(referee.open_three),
        "CENTRE": lambda: ply == 1 and point == (referee.size // 2,) * 2,
        "FIRST_STONE": lambda: ply == 1,
        "OPENING": lambda: phrases.VERDICTS[verdict_on(opening_code(line.moves, referee.size))] == words["verdict"],
        "FOUL": is_named_foul,
        "NEWLY_FORBIDDEN": lambda: is_named_foul() and not foul_at(before, referee.size, named[0]),
        "TRAPPED_FOUR": lambda: is_named_foul() and threatens_five(),
        "TRAPPED_THREE": lambda: is_named_foul() and not count(referee.open_three, {**after, named[0]: Colour.BLACK}),
        "MISSED_FIVE": lambda: referee.wins_at(before, colour, named[0]),
        "FOUR_LEFT": lambda: referee.wins_at(after, colour.other, named[0]),
        "ONE_END_BLOCKED": lambda: checks["blocked FOUR"]() and checks["FOUR_LEFT"](),
        "THREE_LEFT": lambda: any(referee.open_three(after, at, way) for at in theirs for way in DIRECTIONS),
    }
    return words.get("player", wording.colour(colour)) == wording.colour(colour) and checks[claim]()


def check_captions(record, notes):
    """Returns the claims that were made."""
    cursor, made = RecordCursor(OpenRecord(record)), Counter()
    narrator = Narrator(cursor, lambda: False)
    narrator.read_record()
    for ply in range(record.preset + 1, len(cursor.line.moves) + 1):
        cursor.go_to(ply)
        caption = narrator.caption()
        said = list(claims(caption.text))
        assert 1 <= len(said) <= 3, caption
        for claim, words in said:
            made[claim] += 1
            if claim.startswith("note"):  # The proof checker holds the notes themselves.
                note = notes[ply]
                assert (claim, words.get("point", str(note.point)).lower()) == (
                    f"note {note.kind.name}",
                    str(note.point),
                )
            else:
                assert holds(claim, words, cursor.line, ply, caption.marked), (names(cursor.line.moves[:ply]), caption)
    return made


def notes_of(record):
    line = Line(record)
    return {note.ply: note for note in shipped_notes(line.game(len(line.moves)), record.preset)}


@pytest.mark.parametrize("classic", shipped_classics(), ids=lambda classic: classic.id)
def test_every_caption_of_a_classic_is_true(classic):
    notes = notes_of(classic.record)
    assert len(check_captions(classic.record, notes)) > 5
    blamed = [note.ply for note in notes.values() if note.kind in KEY_KINDS and note.kind is not NoteKind.ATTACK]
    assert min(blamed, default=100) > max(5, classic.record.preset)


@pytest.mark.parametrize("rule", Rule)
def test_every_caption_of_careless_games_is_true(rule):
    random, made = Random(1), Counter()
    for _ in range(25):
        played = Game(15, rule)
        for point in random.sample([Point(x, y) for x in range(7) for y in range(4, 11)], 49):
            if not played.outcome and point not in played.forbidden():
                played.play(point)
        made += check_captions(Record.of(played, Info()), {})
    assert {"MISSED_FIVE", "FOUR_LEFT", "THREE_LEFT", "made OPEN_FOUR"} <= set(made)


@needs_corpus
def test_the_verdicts_are_those_of_the_reference_table():
    groups = {}
    for row in table("opening_verdicts.tsv"):
        groups.setdefault(row["verdict"], []).append(row["number"])
    assert sorted(map(" ".join, groups.values())) == sorted(verdict.value for verdict in phrases.VERDICTS)


def caption_after(moves, rule=Rule.FREESTYLE, symmetry=0):
    record = Record.of(game("", rule), Info())
    node = record.root
    for move in Line(Record.of(game(moves), Info())).moves:
        node = node.add(move)
    cursor = RecordCursor(OpenRecord(record))
    cursor.go_to(100)
    cursor.turn_board(symmetry)
    return captions.caption(cursor, captions.facts_of(cursor.line, cursor.ply), None)


def test_a_foul_and_a_trap():
    assert caption_after("f8 a1 g8 a3 h9 a5 h10 a7 h8", Rule.RENJU).text.startswith("Black plays a forbidden point")
    assert caption_after("f8 j6 g8 k5 h9 l4 m3 a1 h10 i7", Rule.RENJU).text.endswith("h8 is forbidden (double three).")


def test_a_caption_follows_the_turned_board():
    plain, turned = (caption_after("h8 a1 i8 a15 j8", symmetry=symmetry) for symmetry in (0, 5))
    assert (plain.text, plain.marked) == ("Black makes an open three along the row.", set(points("h8 i8")))
    assert (turned.text, turned.marked) == ("Black makes an open three in the column.", set(points("h8 h7")))


def test_every_phrase_has_the_same_slots_in_chinese():
    i18n.set_language("zh")
    for text in CLAIMS:
        assert set(re.findall(r"{\w+}", i18n._(text))) == set(re.findall(r"{\w+}", text))
    assert set(phrases.MADE) == set(Shape)


def test_enter_plays_on_at_a_key_moment_and_a_click_looks_for_the_move(user):
    assert user.do("classics", "choose").press("PgDn").now.ply == 8
    assert (user.press("Enter").now.screen, user.now.ply) == ("replay", 9)
    assert "not the move" in user.press("PgUp").click("a1").now.message_text()
    assert "You found it" in user.click("k10").now.message_text()
    assert (user.press("Enter").now.screen, user.now.ply) == ("replay", 9)


def test_captions_can_be_turned_off(user):
    replay = user.do("classics", "choose", "next", "next", "next", "captions").now
    assert (replay.is_narrated(), replay.scene().marked, replay.key_moments()) == (False, set(), {})


def test_ones_own_game_gets_its_key_moments_but_not_while_it_is_played(user):
    *moves, last = ("a1 a15 o1 o15 " + BLACK_WINS).split()
    assert not user.do("new").click(" ".join(moves)).do("replay").now.is_narrated()
    replay = user.do("back").click(last).do("no", "replay", "next").wait().now
    assert [(ply, note.kind) for ply, note in replay.key_moments().items()] == [(10, NoteKind.ATTACK)]


def test_a_record_that_breaks_the_rules_gets_no_false_caption(user, tmp_path):
    path = tmp_path / "odd.sgf"
    path.write_text("(;B[hh];W[hh];B[aa];B[ab];B[ac];B[ad];B[ae];W[ii])")
    user.open(path)
    texts = [user.do("next").wait().now.caption().text for _ in range(8)]
    assert (texts[1], texts[6], texts[7]) == ("", "Black makes five in a row.", "The record ends here.")
