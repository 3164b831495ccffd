"""The lessons. Each has one idea and two small positions: one to watch and repeat, and one to find it in."""

from __future__ import annotations

from typing import NamedTuple

from gobang.engine.coach.finish import alternating_moves
from gobang.i18n import N_
from gobang.model.board import Colour, Move, Point, Stones
from gobang.model.game import Game
from gobang.model.practice import Idea
from gobang.model.rules import Rule
from gobang.model.tactics import FOURS, Shape

SIZE = 9


class Lesson(NamedTuple):
    """One idea, with its words and its positions. The texts are untranslated.

    A position is Black's stones and White's, parted by "|". The learner has Black, except under Renju.
    """

    id: str
    title: str
    meaning: str  # One sentence that explains the idea, or the term that names it.
    task: str
    idea: Idea
    position: str
    second_position: str
    shape: str  # The points that the meaning speaks of. An empty one among them is the learner's first move.
    rule: Rule = Rule.FREESTYLE
    warning: str = ""  # The moves that follow if the learner does not block. They are shown in place of the solution.

    @property
    def turn(self) -> Colour:
        return Colour.WHITE if self.rule is Rule.RENJU else Colour.BLACK

    @property
    def shape_points(self) -> list[Point]:
        return _points(self.shape)

    def game(self, is_second: bool = False) -> Game:
        black, white = map(_points, (self.second_position if is_second else self.position).split("|"))
        stones = {**dict.fromkeys(black, Colour.BLACK), **dict.fromkeys(white, Colour.WHITE)}
        return Game(SIZE, self.rule, setup=stones, first=self.turn)

    def demonstration(self) -> list[Move]:
        """Return the moves that show the idea, from the first position to a five."""
        return alternating_moves(self.turn, _points(self.warning)) or self.idea.solution(self.game())

    def picture(self) -> Stones:
        """Return the first position with the whole of the idea's shape on it."""
        return {**dict.fromkeys(self.shape_points, self.turn), **self.game().setup}


def _points(names: str) -> list[Point]:
    return [Point.parse(name) for name in names.split()]


_FIVE = Idea((Shape.FIVE,))
_OPEN_FOUR = Idea((Shape.OPEN_FOUR,), moves=2)
_BLOCK = Idea(())
_TRAP = Idea(FOURS, moves=2)
_SPRING_THE_TRAP = N_("Make a four that Black may not block.")

_ALL = [
    Lesson(
        "five",
        N_("Five in a row"),
        N_("Five in a row wins."),
        N_("Make five!"),
        _FIVE,
        "c5 d5 e5 f5 | b5 d6 e6 e4",
        "e3 e4 e5 e6 | e7 d4 f5 d6",
        "c5 d5 e5 f5 g5",
    ),
    Lesson(
        "gap",
        N_("Mind the gap"),
        N_("The last stone may fill a gap."),
        N_("Make five!"),
        _FIVE,
        "c3 d4 f6 g7 | d3 f5 c5 e7",
        "c8 d7 e6 g4 | d6 e7 g5 f3",
        "c3 d4 e5 f6 g7",
    ),
    Lesson(
        "open-four",
        N_("The open four"),
        N_("An open four has room at both ends. One stone cannot stop it."),
        N_("Make an open four!"),
        _OPEN_FOUR,
        "d5 e5 f5 | d6 e6 c3",
        "d4 e5 f6 | e4 f5 c6",
        "c5 d5 e5 f5",
    ),
    Lesson(
        "four",
        N_("The four"),
        N_("A four needs only one more stone. Block it at once!"),
        N_("Block White's four!"),
        _OPEN_FOUR,
        "e2 c7 d7 f7 | e3 e4 e5 e6",
        "a1 f4 f5 f7 | b2 c3 d4 e5",
        "e3 e4 e5 e6",
    ),
    Lesson(
        "three",
        N_("The open three"),
        N_("An open three grows into an open four. Block it in time!"),
        N_("Block White's three!"),
        _BLOCK,
        "e4 f4 d6 | d4 e5 f6",
        "d5 f6 c3 | e4 e5 e6",
        "d4 e5 f6",
        warning="b8 g7 h8 c3",
    ),
    Lesson(
        "split",
        N_("The split three"),
        N_("A three with a gap is just as dangerous."),
        N_("Block White's three!"),
        _BLOCK,
        "d6 e3 g7 | c5 d5 f5",
        "e4 g5 c6 | c3 e5 f6",
        "c5 d5 f5",
        warning="b8 e5 g5 b5",
    ),
    Lesson(
        "two",
        N_("The open two"),
        N_("An open two is two stones with room to grow into an open three."),
        N_("Make an open three!"),
        Idea((Shape.OPEN_THREE,), moves=3, is_overlooked=True),
        "d5 e5 | d7 f3",
        "e5 f6 | d6 g4",
        "d5 e5",
    ),
    Lesson(
        "closed-three",
        N_("The closed three"),
        N_("A closed three has too little room to become an open four. It can wait."),
        N_("White's three can wait. Attack!"),
        _OPEN_FOUR,
        "b3 d6 e6 f6 | c3 d3 e3 h8",
        "c8 e4 f5 g6 | c5 c6 c7 h2",
        "c3 d3 e3",
    ),
    Lesson(
        "double-four",
        N_("Two fours"),
        N_("One stone makes two fours. Only one of them can be blocked."),
        N_("Make two fours with one stone!"),
        Idea((Shape.DOUBLE_FOUR,), moves=2),
        "b5 c5 d5 e6 e7 e8 | a5 e9 c7 g3 h6 b2",
        "b2 c3 d4 f5 g5 h5 | a1 i5 c7 g3 e8 f2",
        "b5 c5 d5 e5 e6 e7 e8",
    ),
    Lesson(
        "four-three",
        N_("The four-three"),
        N_("One stone makes a four and an open three. The four is blocked, and the three wins."),
        N_("Make a four and a three with one stone!"),
        Idea((Shape.FOUR_THREE,), moves=3),
        "b5 c5 d5 e6 e7 | a5 c7 c2 h6 g3",
        "c3 d4 e5 d6 e6 | b2 c8 g3 h5 e2",
        "b5 c5 d5 e5 e6 e7",
    ),
    Lesson(
        "double-three",
        N_("The double three"),
        N_("One stone makes two open threes. Only one of them can be blocked."),
        N_("Make two open threes with one stone!"),
        Idea((Shape.DOUBLE_THREE,), moves=3),
        "c5 d5 e6 e7 | b2 g3 h7 b8",
        "d4 e5 f4 f5 | c6 h5 d2 h2",
        "c5 d5 e5 e6 e7",
    ),
    Lesson(
        "fours",
        N_("A win by fours"),
        N_("Each four must be blocked, so the other side never gets a free move."),
        N_("Make four after four, until you win!"),
        Idea((Shape.FOUR,), moves=3),
        "b3 c3 d3 e4 e5 b7 c7 d7 | a3 a7 e2 e8 h1 h9 i4 g6",
        "b2 c3 d4 e6 e7 b8 c8 d8 | a1 e4 a8 h2 h6 i9 g1 a4",
        "b3 c3 d3 e3 e4 e5 b7 c7 d7",
    ),
    Lesson(
        "threat",
        N_("The hidden threat"),
        N_("A quiet move is no four and no open three. Yet it may threaten to win."),
        N_("Get a four-three ready, quietly."),
        Idea((Shape.CLOSED_THREE,), moves=4, is_overlooked=True),
        "b5 c5 e6 e7 | a5 c7 h2 h8",
        "b2 c3 f5 g5 | a1 c7 g2 h8",
        "b5 c5 d5 e6 e7",
    ),
    Lesson(
        "attack",
        N_("A sure win"),
        N_("A sure win works whatever the other side does. It often starts with a three."),
        N_("Start with an open three, and keep attacking!"),
        Idea((Shape.OPEN_THREE,), moves=4),
        "b3 c3 d3 e5 f4 g4 | a3 b7 d8 h7 i1 g9",
        "b2 c3 d4 g5 g4 h3 | a1 b7 d9 i8 e1 a5",
        "e4 f4 g4",
    ),
    Lesson(
        "foul-three",
        N_("Forbidden: double three"),
        N_("In Renju, Black may not make two open threes at once. The red cross is a forbidden point."),
        _SPRING_THE_TRAP,
        _TRAP,
        "c5 d5 e6 e7 i1 | h2 g3 f4 h8",
        "d4 e5 f4 f5 a6 | b6 c6 d6 h1",
        "c5 d5 e6 e7",
        Rule.RENJU,
    ),
    Lesson(
        "foul-four",
        N_("Forbidden: double four"),
        N_("In Renju, Black may not make two fours at once."),
        _SPRING_THE_TRAP,
        _TRAP,
        "b5 c5 d5 e6 e7 e8 i1 | a5 e9 h2 g3 f4 h8",
        "b2 c3 d4 f5 g5 h5 e9 | a1 i5 e8 e7 e6 h1",
        "b5 c5 d5 e6 e7 e8",
        Rule.RENJU,
    ),
    Lesson(
        "foul-more",
        N_("Forbidden: six in a row"),
        N_("In Renju, Black may not make six or more in a row."),
        _SPRING_THE_TRAP,
        _TRAP,
        "b5 c5 d5 f5 g5 i1 | h2 g3 f4 a5 h5",
        "e2 e3 e5 e6 e7 a4 | b4 c4 d4 e1 e8",
        "b5 c5 d5 f5 g5",
        Rule.RENJU,
    ),
    Lesson(
        "trap",
        N_("White's trap"),
        N_("White makes Black play a stone, and then Black's next block is forbidden."),
        N_("Make two fours, one after the other."),
        Idea(FOURS, moves=3),
        "c5 d5 e7 i1 b9 b1 g9 | g6 h6 i6 h2 g3 f4",
        "e3 e4 h5 a9 i1 a2 c1 | f7 f8 f9 b8 c7 d6",
        "f6 g6 h6 i6",
        Rule.RENJU,
    ),
]
LESSONS = {lesson.id: lesson for lesson in _ALL}
