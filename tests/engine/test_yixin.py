"""The lines that Yixin-Board's main.c sends, and the replies that it reads."""

import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gobang.engine.protocol.inbox import Inbox
from gobang.engine.protocol.yixin import YixinSession
from tests.engine.test_protocol import all_replies
from tests.helpers import ROOT

GREETING = """info show_detail 1
yxshowinfo
START 15 15
INFO max_node -1
INFO timeout_match 100000000
INFO time_left 100000000
INFO timeout_turn 2000000
INFO max_depth 225
INFO time_increment 0
INFO caution_factor 1
INFO thread_num 1
INFO hash_size 524288
INFO pondering 0
INFO vcthread 0
yxquerydatabaseall
done
"""
THREE = "7,7\n6,7\n5,9\n"
FOUR = THREE + "6,8\n"


def position(points, command="yxboard"):
    stones = points.split()
    lines = [f"{point},{1 if (len(stones) - index) % 2 == 0 else 2}" for index, point in enumerate(stones)]
    return "\n".join(["start 15 15", command, *lines, "done\n"])


def answers(script, clock=lambda: 0):
    """Return the replies after those to the greeting, without OK. The clock stands still."""
    return [reply for reply in all_replies(GREETING + script, clock)[3:] if reply != "OK"]


def test_the_greeting_and_the_query_of_the_database_get_no_complaint():
    assert all_replies(f"{GREETING}yxquerydatabaseall\n{THREE}done\nyxblockreset\nyxblockpathreset") == [
        "MESSAGE INFO MAX_THREAD_NUM 1",
        "MESSAGE INFO MAX_HASH_SIZE 16",
        "OK",
    ]


@pytest.mark.parametrize("command", [f"yxdeletedatabaseall wl\n{THREE}done", "yxhashdump\nbegin"])
def test_what_the_engine_lacks_gets_one_error(command):
    assert answers(command) == [f"ERROR this engine has no {command.split()[0].upper()}"]


def test_the_depth_is_kept_to_and_the_line_is_named_as_on_its_board():
    message, best, _value, line, move = answers("INFO max_depth 4\n" + position(FOUR, "board"))
    row, column = map(int, move.split(","))
    assert message.startswith("MESSAGE depth 4 value ") and best == f"MESSAGE REALTIME BEST {move}"
    assert line.split()[3] == message.split()[10] == f"{'abcdefghijklmno'[column]}{15 - row}"


def test_a_blocked_point_is_not_played():
    search = "INFO max_depth 3\n" + position(FOUR, "board")
    best = answers(search)[-1]
    assert answers(f"yxblock\n{best}\ndone\n{search}")[-1] != best
    assert answers(f"yxblock\n{best}\ndone\nyxblockundo\n{best}\ndone\n{search}")[-1] == best


def test_the_best_few_moves_are_listed_without_mirror_images():
    *reports, _mark, move = answers(f"INFO max_depth 3\n{position('7,7')}yxnbest 9")
    last = [re.fullmatch(r"MESSAGE \((.)\) depth 3 value (\S+) .* line (\S+).*", each) for each in reports[-5:]]
    assert [found[1] for found in last] == list("12345")  # So many differ within two lines of one stone.
    assert [int(found[2]) for found in last] == sorted((int(found[2]) for found in last), reverse=True)
    row, column = map(int, move.split(","))
    assert last[0][3] == f"{'abcdefghijklmno'[column]}{15 - row}"


@pytest.mark.parametrize(("command", "count"), [("yxbalanceone 0", 1), ("yxbalancetwo 0", 2)])
def test_balancing_leaves_an_even_game(command, count):
    moves = answers(f"{position('7,7 6,8 4,4')}{command}")
    (message, *_) = answers("INFO max_node 40000\n" + position(" ".join(["7,7 6,8 4,4", *moves]), "board"))
    assert len(moves) == count and abs(int(message.split()[4])) < 150


def test_balancing_keeps_off_the_blocked_points():
    board = position("7,7 6,8 4,4")
    (choice,) = answers(f"{board}yxbalanceone 0")
    assert answers(f"{board}yxblock\n{choice}\ndone\nyxbalanceone 0") != [choice]


@pytest.mark.parametrize(
    ("script", "pattern"),
    [
        ("yxswap2step1", r"(SWAP2 MOVE[123] \d+ \d+;){3}"),
        (position("7,7 0,0 7,8") + "yxswap2step2", "SWAP2 SWAP1 YES;"),
        (position("0,0 7,7 14,14") + "yxswap2step2", "SWAP2 SWAP1 NO;"),
        (position("7,7 0,0 7,8 0,14 8,8") + "yxswap2step3", "SWAP2 SWAP2 YES;"),
        (position("0,0 7,7 0,14 7,8 14,14") + "yxswap2step3", "SWAP2 SWAP2 NO;"),
        ("yxsoosorvstep1", r"SOOSORV MOVE1 7 7;SOOSORV MOVE2 [678] [678];SOOSORV MOVE3 [5-9] [5-9];"),
        ("yxsoosorvstep2\n7,7\n0,0\n7,8\ndone", "SOOSORV SWAP1 YES;"),
        (f"yxsoosorvstep3\n{THREE}done", r"SOOSORV MOVE4 \d+ \d+ [1-8];"),
        ("yxsoosorvstep4 1\n7,7\n0,0\n7,8\n0,14\ndone", "SOOSORV SWAP2 NO;"),
        ("yxsoosorvstep4 8\n0,0\n7,7\n0,14\n7,8\ndone", "SOOSORV SWAP2 YES;"),
        (f"yxsoosorvstep5 3\n{FOUR}done", r"SOOSORV MOVE5 REFRESH;(SOOSORV MOVE5 \d+ \d+;){3}SOOSORV MOVE5 DONE;"),
        (f"yxsoosorvstep6\n{FOUR}6,9\n0,0\ndone", "SOOSORV MOVE5C 0 0;"),
        (f"yxsoosorvstep6\n{FOUR}6,9\ndone", "SOOSORV MOVE5C 6 9;"),
    ],
)
def test_the_steps_of_the_opening_rules(script, pattern):
    replies = answers(f"INFO rule {2 if 'soosorv' in script else 1}\n{script}")
    assert re.fullmatch(pattern, "".join(reply.replace("MESSAGE ", "") + ";" for reply in replies))


WORDS = [f"{word} {number}" for word in YixinSession(iter(()), print)._commands() for number in ("", "2", "9" * 30)]


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*WORDS, *20 * ["0,0", "1,1", "2,3", "4,4", "1,2,1", "done"], "START 5"]), max_size=14))
def test_any_lines_leave_it_running(lines):
    script = "\n".join(["START 5 5", "INFO max_node 99999999999", *lines, "done", "done", "HELLO"])
    assert all_replies(script)[-1] == "UNKNOWN command 'HELLO'"


def test_a_stop_counts_only_for_the_commands_before_it():
    inbox = Inbox(["begin", "yxstop", "begin"])
    stops = [inbox.has_a_stop() for _line in inbox]
    assert stops[1:] == [False, False] and next(inbox, None) is None


@pytest.mark.parametrize("word", ["yxstop", "end"])
def test_a_search_without_a_limit_reports_as_it_goes_and_is_stopped(word):
    command = [sys.executable, "-m", "gobang", "engine"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        print(GREETING + position("7,7 6,8", "board"), file=engine.stdin, flush=True)
        assert any(line.startswith("MESSAGE REALTIME PV") for line in engine.stdout)
        print(word, file=engine.stdin, flush=True)
        assert any(re.fullmatch(r"\d+,\d+\n", line) for line in engine.stdout)
    assert engine.returncode == 0
