import pytest

from gobang import i18n
from gobang.controller.text import record_facts
from gobang.formats import sgf
from gobang.model.board import Move
from gobang.model.game import AlreadyDecided
from gobang.model.openings import opening_code
from gobang.model.record import Info, Line, Record
from gobang.model.rules import Ending
from tests.helpers import BLACK, BLACK_WINS, WHITE, game, names, needs_corpus, stones, table


def line(text):
    return Line(sgf.read(text.encode())[0])


def test_a_five_decides_whatever_the_file_claims():
    record = Record.of(game(BLACK_WINS), Info())
    record.claimed = record.claimed._replace(winner=WHITE)
    assert Line(record).outcome().winner is BLACK


def test_a_renju_record_that_ends_on_a_forbidden_point_is_whites():
    moves = ";B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])"
    assert line("(;RU[Renju]RE[B+]" + moves).outcome()[:2] == (WHITE, Ending.FOUL)
    assert line("(;RU[Freestyle]" + moves).outcome() is None


def test_a_record_that_breaks_the_rules_replays_and_plays_on_as_a_setup():
    broken = line("(;B[hh];B[ii];W[hh];AE[ii]AW[aa])")
    assert broken.stones(2) == stones("h8 i7")
    assert broken.stones(3) == stones(white="h8 a15")
    assert names(broken.game(1).moves) == "h8"
    assert (broken.game(3).moves, broken.game(3).setup, broken.game(3).turn) == ([], broken.stones(3), BLACK)


def test_a_position_past_a_five_is_no_game():
    past = line("(;AB[aa][ab][ac][ad];B[ae];W[hh])")
    with pytest.raises(AlreadyDecided):
        past.game(2)


@pytest.mark.parametrize(("text", "turn"), [("AB[aa]", WHITE), ("AB[aa]AW[bb]", BLACK), ("AB[aa]PL[B]", BLACK)])
def test_who_moves_after_a_setup(text, turn):
    assert line(f"(;{text})").turn(0) is turn


def test_an_opening_is_named_only_round_the_centre():
    assert opening_code(game("h8 g8 g9").moves, 15) == "D4"
    assert opening_code(game("j10 k11 k9", size=19).moves, 19) == "I7"
    assert opening_code(game("g7 g8 h8").moves, 15) is None
    assert opening_code(game("h8 h9").moves, 15) is None


@needs_corpus
def test_all_named_openings_in_all_symmetries():
    for row in table("named_openings.tsv"):
        for symmetry in range(8):
            moves = [Move(colour, at.transformed(symmetry, 15)) for colour, at in game(row["moves"]).moves]
            for code, column in (("en", "japanese_romanised"), ("zh", "chinese")):
                i18n.set_language(code)
                assert (record_facts.opening(moves, 15), opening_code(moves, 15)) == (row[column], row["number"])
