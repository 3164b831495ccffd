"""An activity with a board, and the keyboard's pointer on it."""

from __future__ import annotations

from functools import partial
from typing import Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.display import Headline, Message, PlayerCard, Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.model.board import Colour, Point, Turn, centre, stone_numbers

_DIRECTIONS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


class Pointer:
    """The keyboard's point on the board, which the arrow keys move. It is hidden while the mouse is in use."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._point = centre(size)
        self._is_shown = True

    def shown(self) -> Point | None:
        """Return the pointer's point, or None while the pointer is hidden."""
        return self._point if self._is_shown else None

    def hide(self) -> None:
        self._is_shown = False

    def take(self) -> Point:
        """Show the pointer again and return its point."""
        self._is_shown = True
        return self._point

    def commands(self) -> Handlers:
        return {name: Handler(partial(self._move, dx, dy)) for name, (dx, dy) in _DIRECTIONS.items()}

    def _move(self, dx: int, dy: int) -> None:
        moved = Point(self._point.x + dx, self._point.y + dy)
        if moved.is_on(self._size):
            self._point = moved
        self._is_shown = True


class BoardActivity(Activity):
    """An activity that shows a board. Its methods supply what the panels of a board screen display."""

    has_board = True

    def __init__(self, app: App, size: int) -> None:
        super().__init__()
        self.app = app
        self.pointer = Pointer(size)

    @property
    def turns(self) -> Sequence[Turn]:
        """The moves and passes that the move list shows."""
        raise NotImplementedError

    @property
    def ply(self) -> int:
        return len(self.turns)

    @property
    def shows_coordinates(self) -> bool:
        return self.app.settings.coordinates

    def scene(self) -> Scene:
        raise NotImplementedError

    def name(self, colour: Colour) -> str:
        """Return the name of the player of this colour, or "" if there is none."""
        return ""

    def turn(self) -> Colour | None:
        """Return the colour to move, or None if nobody is to move."""
        return None

    def player_card(self, colour: Colour) -> PlayerCard:
        return PlayerCard(self.name(colour) or wording.colour(colour), is_lit=colour is self.turn())

    def title(self) -> str:
        return ""

    def subtitle(self) -> str:
        return ""

    def message_text(self) -> str:
        """Return the text of the message beside the board, or "" if there is nothing to say."""
        return ""

    def message_tone(self) -> Tone:
        return Tone.PLAIN

    def message(self) -> Message:
        return Message(self.message_text(), self.message_tone())

    def headline(self) -> Headline | None:
        return None

    def comment(self) -> str:
        return ""

    def flags(self) -> Mapping[int, str]:
        """Return the signs that mark mistakes in the move list, by move number."""
        return {}

    def numbers(self) -> dict[Point, int]:
        """Return the move number to draw on each stone, or nothing if move numbers are switched off."""
        return stone_numbers(self.turns[: self.ply]) if self.app.settings.move_numbers else {}

    def first_numbered(self) -> int:
        """Return the number of the first turn that a picture of this board numbers."""
        return 1

    def can_place(self) -> bool:
        return False

    def place(self, point: Point) -> None:
        """Act on the point that the user chose, by mouse or keyboard."""

    def click(self, point: Point) -> None:
        self.pointer.hide()
        self.place(point)

    def placing_commands(self) -> Handlers:
        return {"place": Handler(lambda: self.place(self.pointer.take()), self.can_place())}


def board_in_front(app: App) -> BoardActivity:
    """Return the activity in front, for a command that only boards offer."""
    assert isinstance(app.activity, BoardActivity)
    return app.activity
