import io
import itertools
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gobang.engine.protocol.limits import Limits
from gobang.engine.protocol.wire import lines_of
from gobang.engine.protocol.yixin import YixinSession
from tests.helpers import ROOT


def all_replies(script, clock=None):
    """On a clock that leaps, so that each search ends at its first look."""
    replies = []
    lines = lines_of(io.BytesIO(script.encode()))
    YixinSession(lines, replies.append, clock=clock or itertools.count(0, 100).__next__).run()
    return replies


def talk(script, clock=None):
    return [reply for reply in all_replies(script, clock) if not reply.startswith("MESSAGE")]


def board(own, other):
    return "\n".join(["BOARD", *(f"{at},1" for at in own.split()), *(f"{at},2" for at in other.split()), "DONE\n"])


@pytest.mark.parametrize("end", ["\r\n", "\n", "\r"])
def test_a_game_with_any_line_ends(end):
    script = (
        "start 20\n\nINFO folder C:\\a b\nBEGIN\nTAKEBACK 10,9\nRESTART\nRECTSTART 9,9\nPLAY 1,1\nABOUT\nEND\nBEGIN"
    )
    replies = talk(script.replace("\n", end))
    assert replies[:-1] == ["OK", "10,9", "OK", "OK", "OK", "1,1"]
    assert replies[-1].startswith('name="Gobang", version=')


@pytest.mark.parametrize("blank", ["\ufeff", "\u3000"])
def test_a_last_line_that_is_blank_only_once_decoded_is_passed_over(blank):
    assert talk(f"START 15\n{blank}") == ["OK"]


def test_the_rule_decides_whether_an_overline_is_taken():
    position = board("1,1 2,1 3,1 5,1 6,1", "9,9 10,9 11,9 12,9 8,0") + "\n"
    position = position.replace("8,0,2", "8,9,1\n0,5,2\n0,7,2")
    assert [talk(f"START 15\nINFO rule {rule}\n{position}")[1] for rule in (0, 1, 4)] == ["4,1", "13,9", "13,9"]


@pytest.mark.parametrize(
    "script",
    [
        "BEGIN",
        "START 99",
        "START ²",
        "RECTSTART 15,20",
        "start 15 20",
        "START 15\nINFO rule 2\nBEGIN",
        "START 15\nTURN 15,0",
        "START 15\nTURN x",
        "START 15\nPLAY 1,1\nTURN 1,1",
        "START 15\nTAKEBACK 1,1",
        "START 15\nBOARD\n1,1,3\nDONE",
        "START 15\nBOARD\n1,1,1",
        "START 15\nINFO rule 8\nBEGIN",
    ],
)
def test_a_bad_line_gets_an_error(script):
    assert talk(script)[-1].startswith("ERROR ")


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["BEGIN", "TURN 2,2", "BOARD", "1,1,1", "DONE", "INFO", "INFO rule 4", "棋" * 5000])))
def test_any_lines_leave_it_running(lines):
    assert talk("\n".join(["START 5", *lines, "DONE", "HELLO"]))[-1] == "UNKNOWN command 'HELLO'"


@pytest.mark.parametrize(
    ("info", "most"),
    [("timeout_turn 500", 0.5), ("timeout_turn 9000\nINFO time_left 1200", 0.12), ("timeout_turn 0", 0.01)],
)
def test_it_keeps_to_its_time(info, most):
    clock = itertools.count(0, 0.002)
    talk(f"START 15\nINFO {info}\nTURN 7,7", clock.__next__)
    assert most / 2 <= next(clock) <= most + 0.01


def test_it_keeps_to_its_memory():
    limits = Limits()
    limits.take("max_memory 26000000")
    assert 8 << limits.table_bits <= 1 << 20


def test_the_command_speaks_on_its_standard_streams():
    command = [sys.executable, "-m", "gobang", "engine"]
    result = subprocess.run(command, cwd=ROOT, input=b"START 15\r\nBEGIN\r\n", capture_output=True)
    assert (result.returncode, result.stdout.split()[0], result.stdout.split()[-1]) == (0, b"OK", b"7,7")


def test_swap2():
    opening, after_three, lopsided, bad = talk(
        "START 15\nSWAP2BOARD\nDONE\nSWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n"
        "SWAP2BOARD\n7,7\n0,0\n8,7\n14,0\n7,8\nDONE\nSWAP2BOARD\n1,1\nDONE"
    )[1:]
    assert (len(set(opening.split())), lopsided, bad[:5]) == (3, "SWAP", "ERROR")
    assert after_three.count(",") == 1


def test_yixin_board_starts_with_two_numbers_and_calls_renju_2():
    opening = "info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO rule 2\nyxhashclear\nstart 15 15\n"
    double_three = board("6,5 7,5 8,6 8,7", "0,0 0,2 0,4 0,6")
    replies = talk(f"{opening}yx{double_three}yxshowforbid\nstart 15 15\n{double_three}yxstop")
    assert replies[:4] == ["OK", "OK", "FORBID 0805.", "OK"]
    assert len(replies) == 5 and replies[4] != "8,5" and replies[4][0].isdigit()
