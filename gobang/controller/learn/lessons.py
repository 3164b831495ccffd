"""The first lessons: one idea and one move each."""

from __future__ import annotations

from typing import NamedTuple

from gobang.i18n import N_
from gobang.model.board import Colour, Point, Stones
from gobang.model.rules import Rule


class Lesson(NamedTuple):
    """A one-move exercise: a position, what to find in it, and what that teaches. Its texts are untranslated."""

    id: str
    title: str
    task: str
    moral: str  # The sentence that is shown once the lesson is solved.
    diagram: str  # Three lists of points, parted by "|": Black's stones, White's stones and the right answers.
    rule: Rule = Rule.FREESTYLE
    turn: Colour = Colour.BLACK

    @property
    def stones(self) -> Stones:
        black, white, _answers = self.diagram.split("|")
        stones = dict.fromkeys(_points(black), Colour.BLACK)
        stones.update(dict.fromkeys(_points(white), Colour.WHITE))
        return stones

    @property
    def answers(self) -> list[Point]:
        _black, _white, answers = self.diagram.split("|")
        return _points(answers)


def _points(names: str) -> list[Point]:
    return [Point.parse(name) for name in names.split()]


LESSONS = [
    Lesson(
        "five",
        N_("Five in a row"),
        N_("You are Black. Make five in a row."),
        N_("Five in a row wins the game."),
        "h8 i8 j8 k8 | g8 h9 i9 j7 | l8",
    ),
    Lesson(
        "gap",
        N_("Mind the gap"),
        N_("Diagonals count too. Find the five."),
        N_("The last stone may fill a gap in the middle."),
        "f6 g7 i9 j10 | g6 h7 i8 f7 | h8",
    ),
    Lesson(
        "four",
        N_("The four"),
        N_("White has a four: one more stone makes five. Stop it."),
        N_("A four must be blocked at once."),
        "h7 g9 i9 i10 | h8 h9 h10 h11 | h12",
    ),
    Lesson(
        "open-four",
        N_("The open four"),
        N_("Make a four with room at both ends."),
        N_("White can block only one end, so you win."),
        "g8 h8 i8 | h9 i9 g6 | f8 j8",
    ),
    Lesson(
        "three",
        N_("The open three"),
        N_("White has an open three, which would become an open four. Stop it."),
        N_("Block an open three before it grows."),
        "h7 i7 g9 | g7 h8 i9 | f6 j10",
    ),
    Lesson(
        "split",
        N_("The split three"),
        N_("A three with a gap is just as dangerous. Stop it."),
        N_("Block it in the gap or at either end."),
        "g9 g6 j10 | f8 g8 i8 | h8 e8 j8",
    ),
    Lesson(
        "four-three",
        N_("The four-three"),
        N_("Make a four and an open three with one stone."),
        N_("White must block the four, and then your three becomes an open four."),
        "f8 g8 h8 i9 i10 | e8 g9 h7 f6 k7 | i8",
    ),
    Lesson(
        "double-three",
        N_("The double three"),
        N_("Make two open threes with one stone."),
        N_("White can block only one of them."),
        "f8 g8 h9 h10 | e6 j11 k7 g12 | h8",
    ),
    Lesson(
        "foul-three",
        N_("Renju: no double three"),
        N_("Under Renju, Black may not make a double three. Click the forbidden point."),
        N_("White may, but Black must find a four-three."),
        "h7 h9 g9 i7 | e6 j11 k6 f12 | h8",
        Rule.RENJU,
    ),
    Lesson(
        "foul-more",
        N_("Renju: two more fouls"),
        N_("Black may not make two fours at once, or six in a row. Click either forbidden point."),
        N_("f11 would make six in a row, and k5 two fours."),
        "c11 d11 e11 g11 h11 h5 i5 j5 k6 k7 k8 | g5 k9 d8 f8 e13 i12 m4 m10 c5 h8 i2 | f11 k5",
        Rule.RENJU,
    ),
    Lesson(
        "trap",
        N_("Renju: White's trap"),
        N_("You are White. Make a four that Black could block only on a forbidden point."),
        N_("Black may not play h8, so White makes five there."),
        "f8 g8 h9 h10 m3 | j6 k5 l4 e11 | i7",
        Rule.RENJU,
        Colour.WHITE,
    ),
]
