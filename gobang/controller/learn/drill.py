"""The drill: the user plays one side of a record, and the record plays the other. On a plain game it is Guess the move.

A *round* is one line, from the branch that was chosen to its end, or one position that was missed on an earlier day.
"""

from __future__ import annotations

from collections import Counter
from datetime import date
from functools import partial
from typing import Iterator, Sequence

from gobang.art.scene import Scene
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.players.roster import current_player
from gobang.controller.records.cursor import RecordCursor
from gobang.controller.records.record_activity import cursor_in_front
from gobang.controller.records.transpositions import Transpositions
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.display import Message, Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import record_facts, wording
from gobang.i18n import _
from gobang.model.board import SYMMETRIES, Colour, Point, Stones, Turn, equivalent_points
from gobang.model.drills import drill_key, stones_of
from gobang.model.players import Player
from gobang.model.stars import GIVEN, UNAIDED, Mark
from gobang.model.twins import Twin, TwinSearch

_OPENING_MOVES = 3  # The first moves are given up to any fork, since nobody could guess them.
_MOST_NAMED = 5  # The most right moves that are named after a miss.


def ask_for_a_side(app: App) -> None:
    """Ask whose moves the user will play in the record in front, and start the drill with the answer."""
    cursor = cursor_in_front(app)

    def start(side: Colour) -> None:
        app.visit(Drill(app, cursor.copy(), side))
        ask_who_if_unknown(app)

    as_black = partial(start, Colour.BLACK)
    as_white = partial(start, Colour.WHITE)
    app.activity.asked = Question(_("Which side will you play?"), _("Black"), _("White"), as_black, as_white)


class Drill(BoardActivity):
    """The activity in which the user finds the record's moves for one side. Any move of its tree is right.

    It must not show the moves ahead, so it has no commands that step through the record.
    """

    screen = "drill"
    help_topic = "study"
    may_cover_edits = True

    def __init__(self, app: App, cursor: RecordCursor, side: Colour) -> None:
        super().__init__(app, cursor.record.size)
        self._cursor = cursor
        self._side = side
        self._twins = Transpositions(cursor)
        self._is_one_line = not cursor.has_variations()
        first_fork = next(
            filter(cursor.line.forks_at, range(min(_OPENING_MOVES, len(cursor.line.turns)))), _OPENING_MOVES
        )
        given = max(cursor.record.preset, 0 if cursor.line.stones(0) else first_fork)
        start = min(given if cursor.at_end else max(given, cursor.ply), len(cursor.line.turns))
        self._branch = Twin(cursor.line.path(start), cursor.symmetry)
        self._branch_stones = cursor.line.stones(start)
        self._player: Player | None = None
        self._marks: dict[str, Mark] = {}
        self._due: Iterator[Twin] = iter(())
        self._replies: Counter[str] = Counter()  # How often each position has been the record's reply.
        self._is_revising = False  # The round is a position that has come back.
        self._is_round_over = False
        self._right = 0
        self._guesses = 0
        self._verdict = Message()
        self._played: Point | None = None  # The user's last move, or the move that was shown in its place.

    # What is shown

    @property
    def turns(self) -> Sequence[Turn]:
        return self._cursor.turns[: self._cursor.ply]

    def scene(self) -> Scene:
        scene = self._cursor.position()._replace(numbers=self.numbers(), marked=[self._played] if self._played else [])
        return scene._replace(pointer=self.pointer.shown(), to_place=self._side) if self.can_place() else scene

    def name(self, colour: Colour) -> str:
        return record_facts.info(self._cursor.record).name(colour)

    def turn(self) -> Colour | None:
        return self._side if self.can_place() else None

    def title(self) -> str:
        return _("Guess the move") if self._is_one_line else _("Drill")

    def status(self) -> str:
        score = _("{right} of {guesses} right").format(right=self._right, guesses=self._guesses)
        return wording.joined(self._player.name if self._player else "", score)

    def message_text(self) -> str:
        if self.can_place():
            comeback = _("You missed this one before.") if self._is_revising else ""
            prompt = _("Where did {colour} play next?") if self._is_one_line else _("Where does {colour} play now?")
            return wording.sentences(self._verdict.text, comeback, prompt.format(colour=wording.colour(self._side)))
        if self._is_revising:
            return self._verdict.text
        if not self._guesses:
            return _("The record has no move for {colour} here.").format(colour=wording.colour(self._side))
        percent = round(100 * self._right / self._guesses)
        score = _("The record ends here. You found {right} of {guesses}: {percent}%.")
        return wording.sentences(
            self._verdict.text, score.format(right=self._right, guesses=self._guesses, percent=percent)
        )

    def message_tone(self) -> Tone:
        return self._verdict.tone

    def comment(self) -> str:
        """Return the record's comment once the round is over. Before that it might give the answer away."""
        return self._cursor.line.comment(self._cursor.ply) if self._is_round_over else ""

    def next_round_label(self) -> str:
        if self._is_revising:
            return _("Next one")
        return _("Again") if self._is_one_line else _("Another line")

    # What the user does

    def commands(self) -> Handlers:
        if self._is_round_over:
            return {"next_round": Handler(self._begin_a_round)}
        return {**self.pointer.commands(), **self.placing_commands()}

    def enter(self) -> None:
        """Begin, or begin afresh if somebody else is playing now."""
        player = current_player(self.app)
        if player != self._player:
            self._player = player
            self._marks = self.app.store.progress.drills(player)
            self._due = self._positions_due()
            self._right = 0
            self._guesses = 0
            self._begin_a_round()

    def can_place(self) -> bool:
        return not self._is_round_over

    def place(self, point: Point) -> None:
        if not self.can_place():
            return
        cursor = self._cursor
        ways = self._ways_on()
        stones = cursor.line.stones(cursor.ply)
        tried = cursor.to_record(point)
        if tried in stones and tried not in ways:
            return
        same_moves = [tried, *equivalent_points(tried, stones, cursor.record.size)]
        same = next((each for each in same_moves if each in ways), None)
        twins = [] if tried in ways else self._twins.after(tried)
        right_points = [cursor.to_board(each) for each in ways if each]
        if twins:
            way, self._played = twins[0], point
        elif same:
            way, self._played = ways[same], cursor.to_board(same)
        else:
            way, self._played = ways[cursor.to_record(right_points[0])], right_points[0]
        is_right = bool(twins or same)
        self._verdict = Message(_("Right!"), Tone.GOOD) if is_right else self._miss(point, right_points)
        self._count(stones, is_right)
        cursor.go_to_node(*way)
        if self._is_revising:
            self._is_round_over = True
        else:
            self._reply()
        self.app.play_effect("stone")

    def _miss(self, guess: Point, right_points: list[Point]) -> Message:
        if len(right_points) == 1 and self._is_one_line:
            text = _("You chose {guess}, but {played} was played.")
        else:
            text = _("You chose {guess}, but the record has {played}.")
        names = _(", ").join(map(wording.point, right_points[:_MOST_NAMED]))
        if len(right_points) > _MOST_NAMED:
            names = _("{points} and others").format(points=names)
        return Message(text.format(guess=wording.point(guess), played=names), Tone.BAD)

    def _count(self, stones: Stones, is_right: bool) -> None:
        """Count an answer, and remember it. A position that was missed today comes back, however it goes later."""
        assert self._player
        self._guesses += 1
        self._right += is_right
        key = drill_key(self._cursor.record.size, stones, self._side)
        comes_back = not is_right or self._must_wait(key)
        self._marks[key] = Mark().after(UNAIDED if is_right else GIVEN, comes_back, date.today())
        self.app.store.progress.marked_in_this_run.add(key)
        self.app.store.progress.put_drill(self._player, key, self._marks[key])

    def _must_wait(self, key: str) -> bool:
        was_set_in_this_run = key in self.app.store.progress.marked_in_this_run
        return self._marks.get(key, Mark()).must_wait(date.today(), was_set_in_this_run)

    def _begin_a_round(self) -> None:
        self._verdict = Message()
        self._played = None
        self._is_round_over = False
        self._is_revising = True
        for place in self._due:
            self._go_to(place)
            if self._is_the_users_turn(self._ways_on()):
                return
        self._is_revising = False
        self._go_to(self._branch._replace(symmetry=0))
        self._reply()

    def _go_to(self, place: Twin) -> None:
        self._cursor.symmetry = self._branch.symmetry
        self._cursor.go_to_node(*place)

    def _positions_due(self) -> Iterator[Twin]:
        """Yield a place in this record for each missed position of the branch that has come back."""
        record = self._cursor.record
        for key in [key for key, mark in self._marks.items() if mark.due and not self._must_wait(key)]:
            stones = stones_of(key, record.size, self._side)
            if stones is None:
                continue
            for symmetry in SYMMETRIES:
                turned = {point.transformed(symmetry, record.size): colour for point, colour in stones.items()}
                if self._branch_stones.items() <= turned.items():
                    twins = TwinSearch(record, turned).finish()
                    yield from [twin._replace(symmetry=0) for twin in twins if twin.node.children][:1]
                    break

    def _ways_on(self) -> dict[Point | None, Twin]:
        """Return each turn that the record has here, by its point, with the place after it."""
        cursor = self._cursor
        self._twins.finish()
        before = cursor.line.path(cursor.ply)
        ways = {point: Twin([*before, *path[1:]], 0) for point, path in cursor.line.variations(cursor.ply).items()}
        for point, twin in self._twins.continuations().items():
            ways[point] = twin
        return ways

    def _is_the_users_turn(self, ways: dict[Point | None, Twin]) -> bool:
        """Return whether there is a stone of the user's side to find. A pass cannot be clicked, so it is not asked."""
        return any(point and way.follows(self._side) for point, way in ways.items())

    def _reply(self) -> None:
        """Play the record's turns up to the user's next move, or end the round if there is none."""
        ways = self._ways_on()
        while ways and not self._is_the_users_turn(ways):
            self._cursor.go_to_node(*self._choose_a_reply(ways))
            ways = self._ways_on()
        self._is_round_over = not ways

    def _choose_a_reply(self, ways: dict[Point | None, Twin]) -> Twin:
        """Return the reply that the user has met least. One that leads to a move not yet learnt goes first."""
        cursor = self._cursor
        stones = cursor.line.stones(cursor.ply)
        replies = {}
        for point, way in ways.items():
            after = {**stones, point: self._side.other} if point else stones
            replies[drill_key(cursor.record.size, after, self._side)] = way
        chosen = min(replies, key=lambda key: (self._replies[key], self._marks.get(key, Mark()).stars))
        self._replies[chosen] += 1
        return replies[chosen]
