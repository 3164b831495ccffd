"""An activity is one thing that the user does, such as playing or choosing a game. A screen shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Mapping, NamedTuple, Sequence

from gobang.model.board import Colour, Move, Point, centre

if TYPE_CHECKING:
    from gobang.art.scene import Scene
    from gobang.controller.shell.app import App
    from gobang.model.record import Record


class Question(NamedTuple):
    text: str
    yes: str
    no: str
    on_yes: Callable[[], None]
    on_no: Callable[[], None] | None = None
    wants_text: bool = False  # The reply is in `Activity.typed`.
    is_final: bool = False  # Yes cannot be undone, so a hasty Enter says no.
    interrupts: bool = False  # It comes from another PC, and leaves the keyboard to what the user was doing.


class Activity:
    screen: str  # tells a front end how to show it
    leads_only_back = False  # It opens nothing else, so it may lie in front of unsaved edits.

    def __init__(self, app: App) -> None:
        self.app = app
        self.asked: Question | None = None
        self.typed = ""

    @property
    def unsaved(self) -> bool:
        """Whether it holds edits that closing it would lose."""
        return False

    def objection(self, newcomer: Activity | None) -> Question | None:
        """What must be asked before it is left for `newcomer`. An answer that agrees calls `App.go_on`."""
        return None

    def mark_saved(self) -> None:
        """Its record has been written out whole."""

    def status(self) -> str:
        return ""

    def question(self) -> Question | None:
        return self.asked

    def can_withdraw(self) -> bool:
        """Whether both answers do something, so that there must be a way to give neither."""
        return bool(self.asked and self.asked.on_no)

    def answer(self, yes: bool) -> None:
        question, self.asked = self.question(), None
        handler = question and (question.on_yes if yes else question.on_no)
        if handler:
            handler()

    def record(self) -> Record | None:
        """The game that Save as would write."""
        return None

    def wait_time(self) -> float | None:
        """Seconds until `poll` has something to do; None when only the user can change anything."""
        return None

    def poll(self) -> bool:
        """Do what is due. Returns whether anything changed."""
        return False

    def enter(self) -> None:
        """Called each time this activity comes to the front."""

    def settings_changed(self) -> None:
        """Called after any setting has changed."""

    def checkpoint(self) -> None:
        """Hand the store whatever is not yet on disk."""

    def close(self) -> None:
        """Called once, when the user leaves it for good."""


class BoardActivity(Activity):
    """An activity with a board, two players and a move list."""

    buttons: Sequence[Sequence[str]] = ()  # rows of commands, for a screen that has none of its own

    def __init__(self, app: App, size: int) -> None:
        super().__init__(app)
        self.chosen: Point | None = None  # clicked once, where a move needs a second click
        self._size = size
        self._cursor = centre(size)
        self._cursor_shown = True

    @property
    def moves(self) -> Sequence[Move]:
        raise NotImplementedError

    @property
    def ply(self) -> int:
        """How many of `moves` are on the board."""
        return len(self.moves)

    def scene(self) -> Scene:
        raise NotImplementedError

    def name(self, colour: Colour) -> str:
        raise NotImplementedError

    def turn(self) -> Colour | None:
        raise NotImplementedError

    def heading(self) -> str:
        raise NotImplementedError

    def banner(self) -> str:
        """What the side panel says about this moment, if anything."""
        return ""

    def comment(self) -> str:
        return ""

    def flags(self) -> Mapping[int, str]:
        """Signs for the move list, by move number."""
        return {}

    def tally(self, colour: Colour) -> str:
        """What stands beside a player's name."""
        return ""

    def can_place(self) -> bool:
        return False

    def place(self, point: Point) -> None:
        """The user chose this point, by mouse or keyboard."""

    def needs_confirming(self, point: Point) -> bool:
        return False

    def click(self, point: Point) -> None:
        self._cursor_shown = False
        if self.app.settings.confirm and point != self.chosen and self.needs_confirming(point):
            self.chosen = point
        else:
            self.place(point)

    def cursor(self) -> Point | None:
        """The keyboard's cursor, which hides while the mouse is in use."""
        return self._cursor if self._cursor_shown else None

    def move_cursor(self, dx: int, dy: int) -> None:
        moved = Point(self._cursor.x + dx, self._cursor.y + dy)
        if moved.is_on(self._size):
            self._cursor = moved
        self._cursor_shown = True

    def place_at_cursor(self) -> None:
        self._cursor_shown = True
        self.place(self._cursor)

    def numbers(self) -> dict[Point, int]:
        shown = self.moves[: self.ply] if self.app.settings.move_numbers else []
        return {move.point: number for number, move in enumerate(shown, 1)}
