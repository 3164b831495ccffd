import os
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gobang.controller.story.replay import Replay
from gobang.formats import sgf
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Info
from gobang.model.rules import Ending
from gobang.model.text import clean_name
from gobang.persistence import files, saves
from gobang.persistence.saved_game import from_record, to_record
from tests.helpers import BLACK, BLACK_WINS, ROOT, WHITE, games, read_records

AWKWARD = ["a:b?", "甲/乙", "..\\x", "CON", "😀𠮷", "a]b\\", "{x} $y [z]"]
DAMAGE = [b"", bytes(200), b'{"version": 1, "entr', b"[1, 2]", b'{"version": "x"}', b"(;GM[4];B[h", b"[" * 99_999]
damage = pytest.mark.parametrize("data", DAMAGE, ids=range(len(DAMAGE)))


@given(games(), st.lists(st.text().map(clean_name), min_size=3, max_size=3), st.sampled_from([None, BLACK, WHITE, 0]))
def test_a_save_round_trips(played, texts, conceded):
    if not played.outcome and conceded != 0:
        played.conclude(conceded, Ending.RESIGNATION if conceded else Ending.AGREEMENT)
    saved = MatchState(played, Info(*texts), aids=[Aid.REGRET])
    loaded = from_record(sgf.read(sgf.write(to_record(saved)))[0])
    assert {**vars(loaded), "game": vars(loaded.game)} == {**vars(saved), "game": vars(played)}


def test_continue_resumes_the_last_unfinished_game(launch):
    assert not launch().can("continue")
    launch().start(rule="renju").click("h8 i9").do("new").click(BLACK_WINS).app.close()
    user = launch().do("continue")
    assert (user.moves, user.now.live.game.rule.value) == ("h8 i9", "renju")


def test_the_result_is_on_disk_before_a_name_is_asked_for(user, launch):
    assert user.do("new").click(BLACK_WINS).now.question().wants_text
    other = launch().do("load")
    assert other.rows()[0][2:] == ("9", "Black won")
    assert isinstance(other.do("choose").now, Replay)


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_reopens_whole(launch, tmp_path, name):
    user = launch().start(black_name=name).click("h8").do("load", "rename").reply(name)
    user.desktop.path = tmp_path / "export.sgf"
    user.do("save_as").app.close()
    assert not set(user.desktop.suggested) & set('<>:"/\\|?*') and user.desktop.suggested != "CON.sgf"
    assert read_records(user.desktop.path)[0].info.title == name
    assert launch().do("continue").now.live.state.info[:3] == (name, "", name)


def test_rename_keeps_the_order_and_delete_asks_first(user):
    user.do("new").click("a1").do("new").click("a1 a2").do("main_menu", "load").now.select(1)
    assert [row[0] for row in user.do("rename").reply("old").rows()] == ["Black – White", "old"]
    assert len(user.do("delete", "no").rows()) == 2
    assert [row[2] for row in user.do("delete", "yes").rows()] == ["2"]


def test_the_game_behind_the_list_is_not_copied_or_brought_back(user):
    assert user.do("new").click("h8").do("load", "choose").click("h9").do("load").rows()[0][2] == "2"
    assert user.do("delete", "yes", "back", "load").rows() == []


def test_two_windows_on_one_game_keep_both_lines(launch):
    one = launch().do("new").click("h8")
    other = launch().do("continue").click("a1")
    one.click("b1 b2")
    assert "copy" in other.app.notice()
    third = launch().do("load")
    assert sorted(row[2] for row in third.rows()) == ["2", "3"]
    assert "another Gobang window" in third.do("delete", "yes").app.notice()


@damage
def test_a_damaged_save_is_set_aside_and_costs_nothing_else(launch, folder, data):
    launch().do("new").click("h8").app.close()
    (folder / "saves" / "bad.sgf").write_bytes(data)
    (folder / "saves-index.json").write_bytes(data)
    user = launch().do("continue")
    assert (user.moves, user.app.notice().startswith("The file bad.sgf is damaged.")) == ("h8", True)
    assert [path.read_bytes() for path in (folder / "damaged").iterdir()] == [data]


@damage
@pytest.mark.parametrize("name", ["settings.json", "leaderboard.json"])
def test_damaged_settings_or_leaderboard_do_not_stop_the_game(launch, folder, name, data):
    folder.mkdir()
    (folder / name).write_bytes(data)
    user = launch().do("new").click(BLACK_WINS).do("leaderboard")
    assert (len(user.rows()), len(user.app.notices)) == (1, 1)
    assert user.app.notice().startswith(f"The file {name} is damaged.")
    assert [path.read_bytes() for path in (folder / "damaged").iterdir()] == [data]


def test_one_wrong_setting_costs_only_itself(launch, folder):
    folder.mkdir()
    text = '{"version": 1, "size": "big", "rule": "renju", "move_numbers": 1, "black_name": "李", "later": 7}'
    (folder / "settings.json").write_text(text, encoding="utf-8-sig")
    settings = launch().app.settings
    assert (settings.size, settings.rule, settings.move_numbers, settings.black_name) == (15, "renju", False, "李")
    assert '"later": 7' in (folder / "settings.json").read_text(encoding="utf-8")


def test_files_of_a_newer_version_are_left_untouched(launch, folder):
    (folder / "saves").mkdir(parents=True)
    newer = {
        "saves/x.sgf": b"(;GBV[99];B[hh])",
        "settings.json": b'{"version": 99}',
        "leaderboard.json": b'{"version": 99}',
    }
    for name, data in newer.items():
        (folder / name).write_bytes(data)
    user = launch().start(size=13).click(BLACK_WINS).do("leaderboard", "load")
    assert {name: (folder / name).read_bytes() for name in newer} == newer
    assert (len(user.app.notices), "newer Gobang" in user.app.notice()) == (3, True)


def test_a_data_folder_that_cannot_be_made(launch, tmp_path):
    (tmp_path / "file").touch()
    user = launch(tmp_path / "file" / "data").do("new").click(BLACK_WINS)
    assert user.now.status() == "Black won."
    assert user.app.unsaved_text().startswith("Not saved: the game, the leaderboard. Cannot save in")


def test_a_replace_that_a_virus_scanner_refuses_is_tried_again(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def reluctant(path, target):
        if refusals:
            raise refusals.pop()
        replace(path, target)

    monkeypatch.setattr(Path, "replace", reluctant)
    files.write_bytes(tmp_path / "a", b"whole")
    assert (tmp_path / "a").read_bytes() == b"whole"


def test_version_1_of_every_stored_file_opens_whole(launch, folder):
    shutil.copytree(ROOT / "tests" / "fixtures" / "v1", folder)
    user = launch().do("continue")
    assert (user.moves, user.now.live.state.aids, user.now.name(WHITE)) == ("h8 i9 j7", {Aid.REGRET}, "梅")
    assert (user.app.settings.size, user.app.settings.black_name) == (19, "Li")
    assert user.do("leaderboard").rows() == [("Li", "5 stones", "against 梅 · Renju · 2026-12-25")]
    assert user.app.notices == []
    store = user.app.store
    saved = from_record(store.saves.read("00112233445566ff.sgf"))
    assert (saved.clocks.left[WHITE], saved.opening.progress(), saved.series) == (480.5, ["3", "chosen"], (2, 1, WHITE))
    assert store.resume_keys.get(saved.id).port == 9
    players = store.players.read().players
    assert {player.name: list(store.progress.marks(player)) for player in players} == {"Li": ["five"], "梅": ["five"]}


def test_old_temporary_files_are_cleared_away(user, folder):
    user.do("new").click("h8")
    for name, written in ((".old.sgf.1.tmp", (0, 0)), (".new.sgf.2.tmp", None)):
        (folder / "saves" / name).touch()
        os.utime(folder / "saves" / name, written)
    user.act(user.app.store.tidy)
    assert [path.name for path in folder.glob("saves/*.tmp")] == [".new.sgf.2.tmp"]


def test_the_quick_summary_equals_the_full_one(user, folder, monkeypatch):
    user.start(black_name="李 a").click(BLACK_WINS).start(clock="180+2").click("h8").do("draw", "yes", "new").click(
        "a1"
    )
    quick = user.do("load").now.shown
    assert all(re.fullmatch(saves._PLAIN_SAVE, path.read_text(encoding="utf-8")) for path in folder.glob("saves/*.sgf"))
    monkeypatch.setattr(saves, "_PLAIN_SAVE", "never")
    (folder / "saves-index.json").unlink()
    assert (user.do("load").now.shown, len(quick)) == (quick, 3)


@pytest.mark.parametrize("passed", ["", "tt"])
def test_a_pass_in_a_save_is_not_counted_as_a_stone(user, folder, passed):
    (folder / "saves").mkdir(parents=True)
    text = f"(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]GBV[1]\n;B[hh]\n;W[{passed}]\n;B[ii])\n"
    (folder / "saves" / "a.sgf").write_bytes(text.encode())
    assert [summary.moves for summary in user.app.store.save_list.summaries()] == [2]
