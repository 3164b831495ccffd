import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from gobang.model.game import OffBoard
from gobang.model.notation import NotAPoint, typed_point
from tests.helpers import BLACK_WINS, ROOT

WITHOUT_TK = "import sys; sys.modules['tkinter'] = None; from gobang.cli import main; sys.exit(main())"
COMMAND = [sys.executable, "-c", WITHOUT_TK, "play", "--terminal"]


def play(lines, *arguments, encoding="utf-8"):
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    typed = "\r\n".join(lines.split(" ")).encode(encoding)
    result = subprocess.run(
        [*COMMAND, *arguments], cwd=ROOT, env=environment, input=typed, capture_output=True, timeout=60
    )
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode(encoding).replace(os.linesep, "\n")


@pytest.mark.parametrize("text", ["h8", "H8", "8 h", "8h", "8,H", "８ｈ", "Ｈ，８", "h-8", "h\t8 ", "h、8。"])
def test_a_point_as_people_type_it(text):
    assert str(typed_point(text, 15)) == "h8"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("hh", NotAPoint),
        ("8 8", NotAPoint),
        ("h8i9", NotAPoint),
        ("h²", NotAPoint),
        ("p1", OffBoard),
        ("a0", OffBoard),
        ("h999", OffBoard),
    ],
)
def test_what_is_no_point(text, error):
    with pytest.raises(error):
        typed_point(text, 15)


def test_a_game_and_another_share_the_windows_saves_and_leaderboard(launch):
    said = play(f"{BLACK_WINS} what yes a1 resign no h8")
    assert "Black won. That is number 1 on the leaderboard!\nPlay again? (yes/no)" in said
    assert " 8 . . . . . . . X X X X(X). . ." in said and "\x1b" not in said
    assert "Please answer yes or no." in said and "Player 1 (White) resigned." in said
    assert [len(launch().do(name).rows()) for name in ("load", "leaderboard")] == [2, 1]


def test_each_mistake_has_its_message_and_the_player_is_asked_again(launch):
    said = play("h8 8H 8H z9  hello help a1")
    assert [said.count(text) for text in ("h8 is taken", "off the board", "“hello” is not a point")] == [2, 1, 1]
    assert said.endswith("The game is saved.\n")
    assert launch().do("continue").moves == "h8 a1"


def test_regret_draw_and_hint(launch):
    said = play("h8 h9 regret no regret yes hint draw no quit a1", "--size", "9")
    assert said.count("asks to take back move 2, h9") == 2 and "Try " in said and "offers a draw" in said
    assert launch().do("continue").moves == "h8"


def test_chinese_on_a_gbk_console():
    said = play("８ｈ ｈ９ 悔棋 是 认输 否", "--lang", "zh", encoding="gbk")
    assert "收回第 2 手 h9" in said and "白方认输，黑方获胜。" in said and "?" not in said


def test_against_the_computer_lines_wait_for_their_turn(launch):
    play("h8 a1 regret", "--computer", "3")
    assert launch().do("continue").now.ply == 2


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGINT for one process")
def test_ctrl_c_leaves_with_the_game_saved(launch):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell starts a background job with Ctrl-C ignored, and children inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(COMMAND, cwd=ROOT, preexec_fn=heed, **pipes) as game:
        game.stdin.write(b"h8\n")
        game.stdin.flush()
        while b"1. Black: h8" not in game.stdout.readline():
            continue
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (130, b"")
    assert launch().do("continue").moves == "h8"


@pytest.mark.parametrize(
    ("opening", "lines", "last"),
    [
        ("swap", "h8 swap h9", "2. Player 1 (White): h9"),
        ("chinese", "h8 h9 h10 11 2 white i9 i8 i10 g9 a1 g9 pass a1", "7. Player 1 (Black): a1"),
        ("soosyrv8", "h8 h9 h10 黑 i9 ３ 白 i8 g9 a1 C", "5. Player 1 (Black): a1"),
        ("taraguchi10", "h8 white h9 black h10 white i9 10 a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 a9", "(Black): a9"),
    ],
)
def test_an_opening_rule_as_text(opening, lines, last):
    assert last in play(lines, "--opening", opening, "--lang", "en")


def test_a_stone_that_changed_hands_in_the_opening_is_announced_as_its_colours():
    said = play("h8 black i9 regret yes", "--opening", "swap", "--black", "Ann", "--white", "Bo")
    assert "1. Bo (Black): h8" in said and "Ann (White): h8" not in said


def test_a_head_start():
    assert "Black won" in play("h7 a1 j7 a2 k7", "--head-start", "2")
    refused = subprocess.run([*COMMAND, "--head-start", "2", "--opening", "swap2"], cwd=ROOT, capture_output=True)
    assert (refused.returncode, b"no opening rule" in refused.stderr) == (2, True)
