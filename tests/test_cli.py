import errno
import io
import json
import os
import subprocess
import sys

import pytest

from gobang import __version__, cli, windows
from tests.helpers import BLACK_WINS, ROOT


def run(*arguments, **environment):
    environment = {**os.environ, "DISPLAY": "", "PYTHONIOENCODING": "utf-8", **environment}
    command = [sys.executable, "-m", "gobang", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", errors="replace")


def reviewed(capsys, path):
    """The review's JSON, from this process, in which the coach is quick."""
    assert cli.main(["review", str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "棋谱.sgf"
    path.write_text("(;RU[Renju]PB[李\x1b]RE[0]AB[fh][gh]AW[aa];B[hg];B[hf])", encoding="utf-8")
    return path


@pytest.fixture
def lost_by_a_pass(tmp_path):
    path = tmp_path / "pass.sgf"
    path.write_text("(;GM[4]RU[Renju];B[hh];W[gh];B[ih];W[gg];B[jh];W[hg];B[kh];W[];B[lh])")
    return path


def test_the_json_lists_passes_apart_from_the_moves(capsys, lost_by_a_pass):
    (shown,) = json.loads(run("show", lost_by_a_pass, "--json").stdout)["games"]
    review = reviewed(capsys, lost_by_a_pass)
    assert (shown["colours"], shown["passes"]) == ("BWBWBWBB", [{"turn": 8, "colour": "W"}])
    assert [each["move"] for each in review["moves"]] == shown["moves"]
    assert review["passes"] == [{"turn": 8, "colour": "W", "verdict": "losing", "better": "l8"}]


@pytest.mark.parametrize(
    ("option", "first_line"),
    [("--move 7", "White to move"), ("--turn 8", "Black to move"), ("--move 8", "The game is over: there is a five.")],
)
def test_move_counts_the_stones_and_turn_the_passes_too(lost_by_a_pass, option, first_line):
    assert run("analyse", lost_by_a_pass, "--ms", 1, *option.split()).stdout.splitlines()[0] == first_line


def test_version_and_help():
    assert run("--version").stdout == f"gobang {__version__}\n"
    assert "--data-dir" in run("--help").stdout
    assert "棋盘路数" in run("play", "--help", "--lang", "zh").stdout


def test_show_json(record):
    assert json.loads(run("show", record, "--json").stdout)["games"] == [
        {
            "black": "李\x1b",
            "white": "",
            "size": 15,
            "rule": "renju",
            "result": "draw",
            "moves": ["h9", "h10"],
            "colours": "BB",
            "setup": {"black": ["f8", "g8"], "white": ["a15"]},
            "forbidden": ["h8"],
        }
    ]


def test_show_prints_text_safely_in_any_code_page(record):
    assert run("show", record).stdout.startswith("李 – White\nRenju · 15×15 · 2 moves · A draw.\nh9 h10\n")
    assert " 8 . . . . . X X ." in run("show", record, PYTHONIOENCODING="ascii").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("show missing.sgf", "no such file"),
        ("missing.sgf", "no such file"),
        ("show LICENSE", "not"),
        ("show gobang/model", "no games"),
        ("convert tests/formats/samples/tree.sgf out.doc", ".psq"),
        ("play --size 99", "9 to 26"),
        ("play --rule go", "freestyle"),
        ("--lang fr", "zh"),
        ("--wrong", "--wrong"),
        pytest.param("", "no display", marks=pytest.mark.skipif(sys.platform != "linux", reason="always a display")),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(arguments, cause):
    result = run(*arguments.split())
    assert (bool(result.returncode), result.stdout, result.stderr.count("\n")) == (True, "", 1)
    assert cause in result.stderr


def test_without_a_console_messages_go_to_a_window(monkeypatch):
    shown = []
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(windows, "show_message", lambda text, title: shown.append(text))
    assert [cli.main(["--lang", "en", *arguments]) for arguments in (["--version"], ["missing.sgf"])] == [0, 1]
    assert shown == [f"gobang {__version__}", "Cannot open missing.sgf. There is no such file or folder."]


def test_convert_says_what_the_format_cannot_hold(record, tmp_path):
    result = run("convert", record, tmp_path / "out.PSQ")
    assert (result.returncode, "the setup stones" in result.stderr) == (0, True)
    assert json.loads(run("show", tmp_path / "out.PSQ", "--json").stdout)["games"][0]["moves"] == ["h9", "h10"]
    assert run("convert", record, record).returncode == 1


def test_review(tmp_path, capsys):
    (tmp_path / "game.txt").write_text("h8 h9 i8 i10 j8 a1 o15")
    moves = reviewed(capsys, tmp_path / "game.txt")["moves"]
    assert [(each["move"], each["verdict"]) for each in moves[-2:]] == [("a1", "losing"), ("o15", "missed-win")]
    assert (moves[0], moves[-1]["better"] in ("g8", "k8")) == ({"move": "h8", "verdict": "ok", "better": None}, True)


def games_shown(*arguments):
    return json.loads(run("show", *arguments, "--json").stdout)["games"]


def test_a_rule_and_an_encoding_can_be_named(tmp_path):
    path = tmp_path / "game.sgf"
    path.write_bytes("(;PB[林書玄];B[hh])".encode("big5"))
    assert "GB18030" in run("show", path).stderr and games_shown(path)[0]["rule_assumed"]
    assert "Freestyle is assumed" in run("review", path).stderr
    options = ["--encoding", "big5", "--rule", "Renju"]
    assert run("convert", path, tmp_path / "out.sgf", *options).stderr == run("review", path, *options).stderr == ""
    for (game,) in (games_shown(path, *options), games_shown(tmp_path / "out.sgf")):
        assert (game["black"], game["rule"], "rule_assumed" in game) == ("林書玄", "renju", False)
    assert run("show", path, "--encoding", "klingon").returncode == 2


@pytest.mark.parametrize(
    "output", ["g/two.txt", "g/../g/two.txt", "a" * 300 + ".sgf"], ids=["in", "roundabout", "long"]
)
def test_convert_refuses_to_write_over_its_input(tmp_path, output):
    (tmp_path / "g").mkdir()
    (tmp_path / "g" / "two.txt").write_text("1. h8 i9 j10 1-0\n1. h8 g9 f10 0-1\n")
    result = run("convert", tmp_path / "g", tmp_path / output)
    assert (result.returncode, result.stderr.count("\n"), len(games_shown(tmp_path / "g"))) == (1, 1, 2)


def test_continue_says_where_a_damaged_save_went(folder):
    (folder / "saves").mkdir(parents=True)
    (folder / "saves" / "cut.sgf").write_text("(;FF[4]GM[4]GBV[1];B[h")
    assert "cut.sgf is damaged. It was set aside as" in run("play", "--terminal", "--continue").stderr


def test_a_pipe_that_windows_has_closed_ends_quietly(record, monkeypatch, tmp_path):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "out").open("wb")) as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        assert cli.main(["show", str(record)]) == 0


def test_a_review_gives_every_move_of_an_endless_record_a_verdict(tmp_path, capsys):
    (tmp_path / "long.sgf").write_text("(;GM[4]SZ[9]" + ";B[aa];W[bb]" * 5000 + ")")
    assert len(reviewed(capsys, tmp_path / "long.sgf")["moves"]) == 10_000


def test_named_players_are_remembered_and_listed():
    command = [sys.executable, "-m", "gobang", "play", "--terminal", "--black", "Ann", "--white", "Bo"]
    subprocess.run(command, cwd=ROOT, input=BLACK_WINS.replace(" ", "\n").encode(), capture_output=True, check=True)
    players = json.loads(run("players", "--json").stdout)["players"]
    assert [[each[key] for key in ("name", "wins", "losses", "draws", "rating")] for each in players] == [
        ["Ann", 1, 0, 0, 520],
        ["Bo", 0, 1, 0, 480],
    ]
    assert run("play", "--terminal", "--black", "Ann", "--white", "ann").returncode == 2


def test_analyse_gives_the_lines_of_any_position(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(BLACK_WINS)
    (five,) = json.loads(run("analyse", path, "--move", 7, "--json", "--lines", 1).stdout)["lines"]
    assert (len(five["moves"]), five["chance"], five["win_in"], five["loss_in"]) == (2, 0, None, 1)
    early = json.loads(run("analyse", path, "--move", 2, "--ms", 1, "--json").stdout)["lines"]
    assert [(0 < line["chance"] < 1, line["win_in"]) for line in early] == [(True, None)] * 3
    over = run("analyse", path, "--json")
    assert (over.returncode, json.loads(over.stdout), "over" in over.stderr) == (0, {"lines": []}, True)
    assert [run("analyse", path, *bad.split()).returncode for bad in ("--move 10", "--lines 6", "--ms 0")] == [2] * 3
