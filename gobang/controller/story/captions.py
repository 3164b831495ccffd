"""Writes a caption: a sentence or two on what a move does.

The facts come from the move's tactics, and the coach's note on the move adds to them.
"""

from __future__ import annotations

from typing import Collection, Sequence

from gobang.controller.records.cursor import RecordCursor
from gobang.controller.shell.display import Caption
from gobang.controller.story import phrases
from gobang.controller.text import record_facts, wording
from gobang.engine.coach.notes import Note, NoteKind
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point, centre
from gobang.model.openings import opening_code, verdict_on
from gobang.model.record import Line, Record
from gobang.model.tactics import FOURS, OPEN_THREES, Formation, Shape, Tactics, tactics
from gobang.model.threats import direction, has_five

_OPENING_MOVES = 3
_MOST_SHAPE_SENTENCES = 2
_BLACK_PHRASING_OFFSET = 2  # The offset gives White's reply a different phrasing from Black's move.


def facts_of(line: Line, ply: int) -> Tactics | None:
    """Return the tactics of the move to `ply`, or None for a pass, a move after a five or one on a taken point."""
    size = line.record.size
    rule = line.record.rule
    before = line.stones(ply - 1)
    mover, point = line.turns[ply - 1]
    if not point or point in before or line.stones(ply) != {**before, point: mover}:
        return None
    if any(has_five(before, size, rule, colour) for colour in Colour):
        return None
    return tactics(before, Move(mover, point), size, rule)


def introduction(record: Record) -> Caption:
    """Return the caption for the start of a record: its event, its players and its rule."""
    facts = record_facts.info(record)
    players = ""
    occasion = ""
    if facts.black and facts.white:
        players = _("{black} has Black, and {white} has White.").format(black=facts.black, white=facts.white)
    if facts.event and facts.date[:4].isdecimal():
        occasion = _("{event}, {year}.").format(event=facts.event, year=facts.date[:4])
    rule = "" if record.rule_is_assumed else wording.rule_in_brief(record.rule)
    return Caption(_("The game"), wording.sentences(occasion, players, rule))


def caption(cursor: RecordCursor, facts: Tactics | None, note: Note | None) -> Caption:
    """Return the caption of the last turn on the board."""
    colour, point = cursor.line.turns[cursor.ply - 1]
    writer = _CaptionWriter(cursor)
    if point:
        if facts:
            writer.tell(facts, note)
        title = _("{number}. {colour} {point}").format(
            number=cursor.ply, colour=wording.colour(colour), point=cursor.shown_name(point)
        )
    else:
        writer.tell_of_a_pass(note)
        title = _("{number}. {colour} passes").format(number=cursor.ply, colour=wording.colour(colour))
    marked = frozenset(cursor.to_board(each) for each in writer.marked if each != point)
    return Caption(title, wording.sentences(*writer.sentences), marked)


class _CaptionWriter:
    """A collector of the sentences about one turn, and of the points that they mention."""

    def __init__(self, cursor: RecordCursor) -> None:
        self._cursor = cursor
        self._turn = cursor.line.turns[cursor.ply - 1]
        self.sentences: list[str] = []
        self.marked: set[Point] = set()

    def tell(self, facts: Tactics, note: Note | None) -> None:
        if self._tell_opening() or self._cursor.ply <= self._cursor.record.preset:
            return
        is_blunder = self._tell_blunder(facts)
        if not is_blunder:
            self._tell_shapes(facts, is_brief=note is not None)
        # A blunder is plain to see, and the coach would only say it again.
        if note and not (is_blunder and note.kind is not NoteKind.ATTACK):
            points = [] if note.kind is NoteKind.PARRY else [note.point]
            self._say(phrases.NOTES[note.kind], points=points)
        if not self.sentences:
            self._say(phrases.QUIET)

    def tell_of_a_pass(self, note: Note | None) -> None:
        line = self._cursor.line
        ply = self._cursor.ply
        offers_a_draw = line.record.rule.allows_passing and not line.outcome_on_board(ply)
        self._say([phrases.FIRST_PASS if offers_a_draw and not note else phrases.PASS])
        if note:
            self._say(phrases.NOTES[note.kind], points=[note.point])

    def _tell_opening(self) -> bool:
        """Describe the first stone or name the opening, if this move calls for it. Return whether it did."""
        line = self._cursor.line
        ply = self._cursor.ply
        size = self._cursor.record.size
        if ply > _OPENING_MOVES or line.stones(0) or line.moves_until(ply) < ply:
            return False
        code = opening_code(line.moves[:ply], size)
        if code:
            verdict = phrases.VERDICTS[verdict_on(code)]
            stones = [move.point for move in line.moves[:ply]]
            self._say([phrases.OPENING], stones, name=record_facts.opening(line.moves, size), verdict=_(verdict))
        elif ply == 1 and not line.record.preset:
            self._say([phrases.CENTRE if self._turn.point == centre(size) else phrases.FIRST_STONE])
        return bool(self.sentences)

    def _tell_blunder(self, facts: Tactics) -> bool:
        """Describe a foul, or a five that is missed or allowed, and return whether there was one.

        Nothing else about the move matters then.
        """
        if facts.foul:
            self._say([phrases.FOUL], foul=wording.foul(facts.foul))
        elif facts.missed_five:
            self._say([phrases.MISSED_FIVE], facts.missed_five.stones, facts.missed_five.fives[:1])
        elif facts.left and facts.left.fives:
            phrase = phrases.ONE_END_BLOCKED if facts.blocked and facts.blocked.fives else phrases.FOUR_LEFT
            self._say([phrase], facts.left.stones, facts.left.fives[:1])
        return bool(self.sentences)

    def _tell_shapes(self, facts: Tactics, is_brief: bool) -> None:
        """Describe the shapes that the move blocks, leaves and makes, in about two sentences.

        If `is_brief`, a second sentence is added only for a threat.
        """
        made = facts.made
        made_shape = made.shape if made else None
        blocked = facts.blocked
        overshadows_block = facts.trap or (made and made_shape not in phrases.ALSO_MADE)
        if blocked and not overshadows_block:
            self._say(phrases.BLOCKED[_blocked_shape(blocked)], blocked.stones, line=self._direction_words(blocked))
        makes_four_or_five = made_shape is Shape.FIVE or made_shape in FOURS
        makes_threat = makes_four_or_five or made_shape in OPEN_THREES
        has_said_enough = is_brief and bool(self.sentences)
        if facts.left and not makes_four_or_five:
            self._say([phrases.THREE_LEFT], facts.left.stones)
        elif made and (makes_threat or not has_said_enough):
            self._tell_shape_made(facts, made)
        most_sentences = 1 if is_brief else _MOST_SHAPE_SENTENCES
        if facts.newly_forbidden and len(self.sentences) < most_sentences:
            point, foul = facts.newly_forbidden
            self._say([phrases.NEWLY_FORBIDDEN], points=[point], foul=wording.foul(foul))

    def _tell_shape_made(self, facts: Tactics, made: Formation) -> None:
        trap = facts.trap
        if trap and made.fives:
            self._say([phrases.TRAPPED_FOUR], made.stones, [trap.point], foul=wording.foul(trap.foul))
            return
        phrasings: Sequence[str]
        if facts.is_countered:
            phrasings = [phrases.COUNTERED]
        elif self.sentences:
            phrasings = phrases.ALSO_MADE[made.shape]
        else:
            phrasings = phrases.MADE[made.shape]
        stones = () if made.shape is Shape.FIVE else made.stones  # A five is already marked by its red line.
        self._say(phrasings, stones, made.fives, line=self._direction_words(made))
        if trap:
            self._say([phrases.TRAPPED_THREE], points=[trap.point], foul=wording.foul(trap.foul))

    def _direction_words(self, formation: Formation) -> str:
        """Return the words for a formation's direction on the board as it is shown, such as "along the row"."""
        shown = frozenset(map(self._cursor.to_board, formation.stones))
        return _(phrases.LINES.get(direction(shown), phrases.DIAGONAL))

    def _say(
        self, phrasings: Sequence[str], stones: Collection[Point] = (), points: Sequence[Point] = (), **words: str
    ) -> None:
        """Add a sentence in one of these phrasings, and mark `stones` and `points` on the board.

        The names of `points` fill the phrasing's {point} and {second}. {player} and {opponent} are filled in too,
        and `words` fill the other fields.
        """
        colour = self._turn.colour
        # The phrasings are used in rotation, so that a player's next move is worded differently.
        rotation = self._cursor.ply // 2
        if colour is Colour.BLACK:
            rotation += _BLACK_PHRASING_OFFSET
        phrasing = phrasings[rotation % len(phrasings)]
        for field, point in zip(("point", "second"), points):
            words[field] = self._cursor.shown_name(point)
        words["player"] = wording.colour(colour)
        words["opponent"] = wording.colour(colour.other)
        self.sentences.append(_(phrasing).format(**words))
        self.marked.update(stones, points)


def _blocked_shape(blocked: Formation) -> Shape:
    """Return the key in `phrases.BLOCKED` for a formation. All fours share one, and so do all open threes."""
    if blocked.fives:
        return Shape.FOUR
    if blocked.shape in OPEN_THREES:
        return Shape.OPEN_THREE
    return blocked.shape
