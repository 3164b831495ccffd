"""Games written as move strings, and the reference data that some tests can use."""

import csv
import os
import re
from pathlib import Path

import pytest
from hypothesis import strategies as st

from gobang.formats import sgf
from gobang.model.board import Colour, Point, all_points
from gobang.model.game import Game, IllegalMove
from gobang.model.rules import Rule
from gobang.model.snapshot import Snapshot

BLACK, WHITE = Colour.BLACK, Colour.WHITE
BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 k9 l8"
ROOT = Path(__file__).parent.parent
DIST = Path(os.environ.get("GOBANG_EXE", "dist/Gobang.exe")).parent
CORPUS = Path(os.environ.get("GOBANG_CORPUS") or "no corpus")
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="GOBANG_CORPUS does not name the reference data")


def points(text):
    return [Point.parse(name) for name in text.split()]


def names(items):
    return " ".join(str(getattr(item, "point", item) or "pass") for item in items)


def stones(black="", white=""):
    return {**dict.fromkeys(points(black), BLACK), **dict.fromkeys(points(white), WHITE)}


def game(moves="", rule=Rule.FREESTYLE, size=15):
    return Game(size, rule, points(moves))


def win_in(count):
    """A game that Black wins with move number `count` of its own."""
    idle = [f"{column}{row} {column}{row + 1}" for row in (1, 13) for column in "acegikmo"]
    return " ".join([*idle[: count - 5], BLACK_WINS])


def drawn_board(size):
    """Moves that fill an odd board without a five."""
    by_colour = [[at for at in all_points(size) if (at.x // 2 + at.y) % 2 == colour] for colour in (0, 1)]
    return names([by_colour[index % 2][index // 2] for index in range(size * size)])


def read_records(path):
    return sgf.read(path.read_bytes())


def table(name):
    with (CORPUS / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@st.composite
def games(draw, span=7):
    """Legal games crowded into a corner or the middle, so that fives and fouls are common."""
    size, rule = draw(st.sampled_from([9, 15, 20, 26])), draw(st.sampled_from(Rule))
    start = draw(st.sampled_from([0, (size - span) // 2, size - span]))
    order = draw(st.permutations([Point(start + x, start + y) for x in range(span) for y in range(span)]))
    played = Game(size, rule)
    for point in order[: draw(st.integers(0, len(order)))]:
        try:
            played.play(point)
        except IllegalMove:
            continue
    return played


class Clock:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


class FakeDesktop:
    def __init__(self):
        self.path = self.suggested = None
        self.opened = []
        self.clipboard = ""

    def read_clipboard(self):
        return self.clipboard

    def write_clipboard(self, text):
        self.clipboard = text

    def copy_picture(self, rows):
        self.clipboard = rows

    def typeset(self, text, pixels):
        return [b"\xff" * (len(text) * pixels // 2 or 1)] * pixels

    def focus_field(self, name):
        self.focused = name

    def choose_file_to_open(self, extensions=()):
        return self.path

    choose_program = choose_folder = choose_file_to_open

    def choose_colour(self, current):
        return "#8090A0"

    def choose_file_to_save(self, name, extensions, folder=None):
        self.suggested, self.folder = name + extensions[0], folder
        return self.path

    def open_in_browser(self, address):
        self.opened.append(address)
        return True


def declared(attribute):
    """Return the texts that the controller's classes give this attribute, such as each activity's `screen`."""
    sources = [path.read_text(encoding="utf-8") for path in (ROOT / "gobang" / "controller").rglob("*.py")]
    texts = {text for source in sources for text in re.findall(rf'(?m)^    {attribute} = "(\w+)"', source)}
    assert texts
    return texts


def snapshot(moves, rule=Rule.FREESTYLE, size=15):
    played = game(moves, rule, size)
    return Snapshot(size, rule, played.stones, played.turn)


def take_lesson(user):
    """Go through the open lesson without a slip."""
    lesson = user.now._lesson
    for is_second in (False, True):
        user.do("go_on")
        for move in lesson.idea.solution(lesson.game(is_second))[::2]:
            user.click(str(move.point)).wait()
    return user
