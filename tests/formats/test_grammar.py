"""A line of a move list is moves, a field or prose, and prose never changes the game."""

import random
import re

import pytest

from gobang.formats import errors, registry
from gobang.formats.loss import Loss
from gobang.formats.opening_notes import OpeningNotes
from gobang.model.board import all_points
from gobang.model.record import Line
from gobang.model.rules import Rule
from tests.formats.test_certainty import played, read
from tests.helpers import names

MOVES = "h8 i9 j10 g7"
GAME = "Bh8 Wi9 Bj10 Wg7"
# A line of prose has at least one of these words, which the grammar does not know.
PLAIN_WORDS = "was better final the good club here not should then misses Li 好棋 决赛 应该 https://example.org/a7b8c6"
# Round it stand any of these, which mean something in a line of moves or in a field.
LOADED_WORDS = (
    "k11 h8 a1 U12 h8i9 Black White B W X 黑 白方 pass -- 停一手 swap first second 白先 to move wins 1-0 draw 黑胜 "
    "1. 2. 3 19x19 15x15 十九路 size board Moves: ( ) { } # , : / -----"
)


def forms(generator):
    """Return one random game in each way of writing it, and lists of several games."""
    points = [str(point) for point in generator.sample(list(all_points(15)), 12)]
    rows = [" ".join(points[start : start + 4]) for start in (0, 4, 8)]
    pairs = [f"{number}. {points[2 * number - 2]} {points[2 * number - 1]}" for number in range(1, 7)]
    return [
        "".join(points).upper(),
        "\n".join(points),
        "\n".join(rows),
        "\n".join(pairs) + " 0-1",
        "\n".join(f"{'WB'[index % 2]} {point}" for index, point in enumerate(points)),
        f"White to move\n{rows[0]}\npass\n{rows[1]}\n\nRule: Renju\nSize: 19",
        f'[Black "Li"]\n[White "Mei"]\n[GameType "61,15"]\n\n{pairs[0]}\n{pairs[1]} 1-0',
        f"Black: {rows[0]}\nWhite: {rows[1]}\nMoves: {rows[2]}",
        f"{rows[0]}\n{{{points[4]}}}{{{points[5]}}}",
        f"https://renju-note.com/#g:{''.join(points)}",
        f"{rows[0]}\n{rows[1]}\n\n{rows[0]}\n{rows[2]}",
        f"{rows[0]} {rows[1]}\n{rows[0]} {rows[2]}\n{rows[1]} {rows[2]}",
        f"Black: Li\n{rows[0]} 1-0\n\nBlack: Mei\n{rows[1]}\n{rows[2]}\nRule: Renju",
        f"Li vs Mei\n{rows[0]}\n\nAnn vs Bob\n{rows[1]}",
    ]


def prose(generator):
    words = generator.choices(LOADED_WORDS.split(), k=generator.randrange(4))
    for word in generator.choices(PLAIN_WORDS.split(), k=generator.randint(1, 3)):
        words.insert(generator.randint(0, len(words)), word)
    line = " ".join(words)
    # `h8 # good` would be a move with a remark, and `Black : Li` a field.
    is_in_the_grammar = re.search(r"[({#]|(?:Black|White|黑|白方|size) :", line)
    return f"The {line}" if is_in_the_grammar else line


def outline(record):
    line = Line(record)
    return record.size, record.rule, record.info, record.claimed, line.stones(0), line.turns, line.moves


@pytest.mark.parametrize("seed", range(20))
def test_a_line_of_prose_gives_the_same_games_or_a_refusal(seed):
    generator = random.Random(seed)
    unchanged = 0
    for text in forms(generator):
        expected = [outline(record) for record in read(text)]
        for _ in range(30):
            lines = text.split("\n")
            lines.insert(generator.randint(0, len(lines)), prose(generator))
            try:
                games = registry.read_text("\n".join(lines))
            except errors.Unexpected:
                continue
            found = [outline(record) for record in games]
            if games.problems:  # One game of several was refused, and the others have to be as they were.
                assert all(game in expected for game in found), lines
            else:
                assert found == expected, lines
                unchanged += 1
    assert unchanged > 100


@pytest.mark.parametrize(
    "line",
    [
        "U14 semi-final",
        "Ann (Black) vs Bob (White), second meeting",
        "Board A1, played on 15x15",
        "https://example.org/share/c3d4e5",
        "https://example.org/#g:A1B2",
        "2024-05-01",
        "少年组决赛",
        "黑先白胜",
        "白方：王先明",
    ],
)
def test_a_title_or_a_remark_makes_no_difference(line):
    for text in (f"{line}\n{MOVES}", f"{MOVES}\n{line}", f"1. h8 i9\n{line}\n2. j10 g7"):
        assert [(played(record), record.size) for record in read(text)] == [(GAME, 15)]


@pytest.mark.parametrize(
    "remark", ["Black should have tried f6", "White played well", "Black plays f6", "Tenuki", "Result: won at f6"]
)
def test_a_remark_below_supplies_no_turn(remark):
    assert [names(Line(record).turns) for record in read(f"{MOVES}\n{remark}")] == [MOVES]


@pytest.mark.parametrize(
    "line",
    [
        "f6 would have won",
        "Better: f6 e5 d4",
        "5. f6 wins",
        "Rule: Renju f6",
        "Event: Final f6 e5 d4",
        "Club final, 19x19",
        "Club final, Rule: Caro",
        "see https://renjuportal.com/board?mvs=7786",
        "--",
    ],
)
def test_a_doubtful_line_refuses_the_text_with_its_number(line):
    for text, number in ((f"{line}\n{MOVES}", 1), (f"{MOVES}\n{line}", 2), (f"{MOVES}\n\n{line}", 3)):
        with pytest.raises(errors.Unexpected) as raised:
            registry.read_text(text)
        assert raised.value.line == number


@pytest.mark.parametrize("text", [f"{MOVES} *", "1. h8 0:12 2. i9 0:30 3. j10 1:02 4. g7", f"{MOVES} (15x15)"])
def test_an_open_result_clock_times_and_a_size_in_brackets_are_no_moves(text):
    assert [played(record) for record in read(text)] == [GAME]


@pytest.mark.parametrize("text", ["No.,Black,White\n1,h8,\n2,j10,", "No.,Black\n1,h8\n2,j10"])
def test_a_table_that_lacks_one_sides_moves_is_refused(text):
    with pytest.raises(errors.Uncertain):
        registry.read_text(text)


def test_a_line_of_nothing_but_points_is_moves():
    assert played(read(f"{MOVES}\nF6")[0]) == f"{GAME} Bf6"
    with pytest.raises(errors.Uncertain):
        registry.read_text("F6\n1. h8 i9 2. j10 g7")


@pytest.mark.parametrize("text", ['[["J9,2", "K9,1", "J8,2"]]', '[\n"J9,2",\n"K9,3"\n]', "2. i9 3. j10"])
def test_figures_that_do_not_count_the_moves_are_refused(text):
    with pytest.raises(errors.Uncertain):
        registry.read_text(text)


@pytest.mark.parametrize("link", ["?moves=h8i9j10", "a7b8c6", "#g:H8I9", "#H8I9&K5&L5&15&0", "board?mvs=7786"])
def test_a_link_of_another_site_is_no_game(link):
    with pytest.raises(errors.NotAGame):
        registry.read_text(f"https://example.org/{link}")


def test_only_a_title_above_the_moves_may_name_the_rule():
    assert read(f"Renju Cup\n{MOVES}")[0].rule is Rule.RENJU
    assert read(f"Renju Cup\nRule: standard\n{MOVES}")[0].rule is Rule.STANDARD
    assert read(f"{MOVES}\nI prefer Renju")[0].rule_is_assumed


def test_swaps_and_offers_are_kept():
    games = read("1. h8 2. i9 3. i10 swap 4. j8 5. g11 (5A h9, 5B g9)")
    for record in (games[0], registry.read(registry.write(games, ".sgf")[0])[0]):
        notes = OpeningNotes.of(record)
        assert (names(Line(record).moves), notes.swaps, names(notes.offers)) == ("h8 i9 i10 j8 g11", [3], "h9 g9")
    assert Loss.PROPERTIES in registry.write(games, ".txt")[1]


@pytest.mark.parametrize("text", ["h8 i9 j10 g7 g8 g9 swap", "h8 (5A h9) i9"])
def test_a_swap_or_an_offer_out_of_its_place_is_refused(text):
    with pytest.raises(errors.Uncertain):
        registry.read_text(text)


def test_a_spoilt_game_keeps_its_tags_to_itself():
    games = registry.read_text(
        '[Black "Li"]\n1. h8 i9 1-0\n\n[Black "Mei"]\n1. h8 i9 2. zz j10 0-1\n\n[Black "Ann"]\n1. h8 h9 1-0'
    )
    assert [header.info.black for header in games.headers] == ["Li", "Ann"]
    assert [problem.line for problem in games.problems] == [5]


def test_a_field_in_the_middle_of_one_game_does_not_cut_it_in_two():
    with pytest.raises(errors.Uncertain) as raised:
        registry.read_text("h8 i9\nWhite: a slip\nj10 g7")
    assert raised.value.line == 2


def test_a_side_to_move_belongs_to_its_own_paragraph():
    games = read("h8 i9 j10\nWhite to move\n\nh8 h9 h10\n\nWhite goes first\nh8 g9 g10")
    assert [played(record)[0] for record in games] == ["B", "B", "W"]
