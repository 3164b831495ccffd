"""What a move does, in a sentence or two. The rules give the facts, and the coach's note adds to them."""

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


def facts_of(line: Line, ply: int) -> Tactics | None:
    """Return the tactics of the move to `ply`, or None for a pass, a move after a five or one on a taken point."""
    size, rule, before = line.record.size, line.record.rule, line.stones(ply - 1)
    mover, point = line.turns[ply - 1]
    if not point or point in before or line.stones(ply) != {**before, point: mover}:
        return None
    if any(has_five(before, size, rule, colour) for colour in Colour):
        return None
    return tactics(before, Move(mover, point), size, rule)


def introduction(record: Record) -> Caption:
    facts = record_facts.info(record)
    players = occasion = ""
    if facts.black and facts.white:
        players = _("{black} has Black, and {white} has White.").format(black=facts.black, white=facts.white)
    if facts.event and facts.date[:4].isdecimal():
        occasion = _("{event}, {year}.").format(event=facts.event, year=facts.date[:4])
    rule = "" if record.rule_is_assumed else wording.rule_in_brief(record.rule)
    return Caption(_("The game"), wording.sentences(occasion, players, rule))


def caption(cursor: RecordCursor, facts: Tactics | None, note: Note | None) -> Caption:
    """Return the caption of the last turn on the board."""
    colour, point = cursor.line.turns[cursor.ply - 1]
    teller = _Teller(cursor)
    if point:
        if facts:
            teller.tell(facts, note)
        title = _("{number}. {colour} {point}").format(
            number=cursor.ply, colour=wording.colour(colour), point=wording.point(cursor.shown(point))
        )
    else:
        teller.tell_of_a_pass(note)
        title = _("{number}. {colour} passes").format(number=cursor.ply, colour=wording.colour(colour))
    marked = frozenset(cursor.shown(each) for each in teller.marked if each != point)
    return Caption(title, wording.sentences(*teller.sentences), marked)


class _Teller:
    """Gathers the sentences about one turn, and the points that they speak of."""

    def __init__(self, cursor: RecordCursor) -> None:
        self._cursor = cursor
        self._turn = cursor.line.turns[cursor.ply - 1]
        self.sentences: list[str] = []
        self.marked: set[Point] = set()

    def tell(self, facts: Tactics, note: Note | None) -> None:
        if self._opening() or self._cursor.ply <= self._cursor.record.preset:
            return
        is_blunder = self._blunder(facts)
        if not is_blunder:
            self._shapes(facts, is_brief=note is not None)
        # A blunder is plain to see, and the coach would only say it again.
        if note and not (is_blunder and note.kind is not NoteKind.ATTACK):
            self._say(phrases.NOTES[note.kind], points=[] if note.kind is NoteKind.PARRY else [note.point])
        if not self.sentences:
            self._say(phrases.QUIET)

    def tell_of_a_pass(self, note: Note | None) -> None:
        line, ply = self._cursor.line, self._cursor.ply
        offers_a_draw = line.record.rule.allows_passing and not line.outcome_on_board(ply)
        self._say([phrases.FIRST_PASS if offers_a_draw and not note else phrases.PASS])
        if note:
            self._say(phrases.NOTES[note.kind], points=[note.point])

    def _opening(self) -> bool:
        line, ply, size = self._cursor.line, self._cursor.ply, self._cursor.record.size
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

    def _blunder(self, facts: Tactics) -> bool:
        """A foul, or a five that is missed or allowed. Nothing else about the move matters then."""
        if facts.foul:
            self._say([phrases.FOUL], foul=wording.foul(facts.foul))
        elif facts.missed_five:
            self._say([phrases.MISSED_FIVE], facts.missed_five.stones, facts.missed_five.fives[:1])
        elif facts.left and facts.left.fives:
            phrase = phrases.ONE_END_BLOCKED if facts.blocked and facts.blocked.fives else phrases.FOUR_LEFT
            self._say([phrase], facts.left.stones, facts.left.fives[:1])
        return bool(self.sentences)

    def _shapes(self, facts: Tactics, is_brief: bool) -> None:
        """At most two sentences. If it is brief, only one unless both are of threats."""
        made, blocked = facts.made, facts.blocked
        makes_threat = made is not None and made.shape in (Shape.FIVE, *FOURS, *OPEN_THREES)
        if blocked and not (facts.trap or (made and made.shape not in phrases.ALSO_MADE)):
            shape = Shape.FOUR if blocked.fives else Shape.OPEN_THREE if blocked.shape in OPEN_THREES else blocked.shape
            self._say(phrases.BLOCKED[shape], blocked.stones, line=self._line(blocked))
        if facts.left and not (made and made.shape in (Shape.FIVE, *FOURS)):
            self._say([phrases.THREE_LEFT], facts.left.stones)
        elif made and (makes_threat or not (is_brief and self.sentences)):
            self._made(facts, made)
        if facts.newly_forbidden and len(self.sentences) < 2 - is_brief:
            point, foul = facts.newly_forbidden
            self._say([phrases.NEWLY_FORBIDDEN], points=[point], foul=wording.foul(foul))

    def _made(self, facts: Tactics, made: Formation) -> None:
        trap = facts.trap
        if trap and made.fives:
            self._say([phrases.TRAPPED_FOUR], made.stones, [trap.point], foul=wording.foul(trap.foul))
            return
        phrasings = (phrases.ALSO_MADE if self.sentences else phrases.MADE)[made.shape]
        stones = () if made.shape is Shape.FIVE else made.stones  # A five has its red line.
        self._say([phrases.COUNTERED] if facts.is_countered else phrasings, stones, made.fives, line=self._line(made))
        if trap:
            self._say([phrases.TRAPPED_THREE], points=[trap.point], foul=wording.foul(trap.foul))

    def _line(self, formation: Formation) -> str:
        """Its direction as the board is turned now."""
        shown = frozenset(map(self._cursor.shown, formation.stones))
        return _(phrases.LINES.get(direction(shown), phrases.DIAGONAL))

    def _say(
        self, phrasings: Sequence[str], stones: Collection[Point] = (), points: Sequence[Point] = (), **words: str
    ) -> None:
        colour = self._turn.colour
        # Each player's next move has the next phrasing, and so has the reply.
        turn = self._cursor.ply // 2 + (colour is Colour.BLACK) * 2
        names = [wording.point(self._cursor.shown(point)) for point in points]
        words.update(zip(("point", "second"), names), player=wording.colour(colour))
        self.sentences.append(
            _(phrasings[turn % len(phrasings)]).format(opponent=wording.colour(colour.other), **words)
        )
        self.marked.update(stones, points)
