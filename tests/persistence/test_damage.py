"""Files that a power cut or Notepad has damaged, with their last good copies and without."""

import json
import os
import shutil

import pytest

from gobang.controller.players import report
from gobang.model.events.event import System
from gobang.model.players import THE_GUEST
from gobang.model.stars import Mark
from gobang.model.terms import Terms
from gobang.persistence.resume_keys import ResumeKey
from tests.disk import stored
from tests.helpers import BLACK_WINS, CORPUS, ROOT, needs_corpus, win_in

DAMAGE = {
    "cut": lambda data: data[: len(data) * 2 // 3],
    "empty": lambda data: b"",
    "NULs": lambda data: bytes(len(data)),
    "NULs at the end": lambda data: data[:-9] + bytes(9),
    "a comma": lambda data: data.replace(b",", b"", 1) if data.startswith(b"{") else data[:-3] + data[-2:],
    "GBK": lambda data: data.decode().encode("gbk", "replace"),
    "one bad byte": lambda data: data.replace("伟".encode(), b"\xe4\xbcA"),
}


def fill(user):
    """Every kind of stored data."""
    user.start(black_name="张伟", white_name="李娜😀").click(BLACK_WINS)
    user.start(black_name="王芳", white_name="张伟").click(win_in(7)).do("keep").wait()
    user.do("new").click("h8 i9").do("classics", "choose", "next", "back")
    store = user.app.store
    store.progress.put_mark(store.players.read().players[0], "five", Mark(3))
    store.resume_keys.put("game", ResumeKey("secret", True, "127.0.0.1", 9))
    user.do("study").wait().do("main_menu", "study").click("h8 a1 i8 a3 j8 a5").do("make_puzzle").wait()
    store.homework.change_set(store.homework.current().id, lambda kept: kept._replace(name="张伟的作业"))
    store.events.new("张伟杯", System.SWISS, Terms(), "2026-05-01").add("enter a 张伟", "enter b 王芳", "round 0:1")
    user.act(lambda: user.now.write_comment("张伟, 好")).wait()
    user.app.close()


def possessions(user):
    """All that the user has, as the program reads it."""
    store = user.app.store
    draft = store.abandoned_draft()
    found = {
        "settings": user.app.settings,
        "players": [(row.player, row.cells()) for row in report.rows(store)],
        "leaderboard": store.leaderboard.top("people"),
        "saves": [(game.file, store.saves.read(game.file).info, game.moves) for game in store.save_list.summaries()],
        "classics": [(game.id, game.record.info) for game in store.classics.all() if game.kept_as],
        "bookmarks": store.bookmarks.read(),
        "homework": store.homework.read(),
        "events": [file.content() for file in store.events.all()],
        "puzzles": store.own_puzzles.read(),
        "key": store.resume_keys.get("game"),
        "draft": draft and (draft.bookmark(), draft.file.records()[0].root.children[0].move),
    }
    user.act(lambda: None)
    return found


@pytest.fixture
def had(launch):
    fill(launch())
    user = launch()
    had = possessions(user)
    assert all(had.values()) and not user.app.notices
    user.app.close()
    return had


def originals(folder):
    paths = [*folder.glob("*.json"), *(path for path in folder.glob("*/*.*") if path.parent.name != "copies")]
    return [path for path in paths if path.name != "saves-index.json" and path.suffix != ".lock"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_every_stored_file_is_damaged_and_nothing_is_lost(launch, folder, had, damage):
    paths, before = originals(folder), stored(folder)
    assert len(paths) == 17
    for path in paths:
        sound = path.read_bytes()
        damaged = DAMAGE[damage](sound)
        path.write_bytes(damaged)
        user = launch()
        assert possessions(user) == had, path.name
        user.app.close()
        if damaged != sound and path.read_bytes() != damaged:
            (notice,) = user.app.notice_texts()
            assert path.name in notice and ("GB18030" if damage == "GBK" else "last good copy") in notice
            assert [each.read_bytes() for each in (folder / "damaged").iterdir()] == [damaged]
            shutil.rmtree(folder / "damaged")
        else:  # An SGF file in GBK is read as it is.
            assert damaged == sound or (damage, path.suffix) == ("GBK", ".sgf")
            path.write_bytes(sound)
        assert stored(folder) == before


def test_a_document_that_has_vanished_returns_and_a_deleted_game_does_not(launch, folder, had):
    (folder / "players.json").unlink()
    (folder / "saves" / had["saves"][0][0]).unlink()
    user = launch()
    assert possessions(user) == {**had, "saves": had["saves"][1:]}
    assert user.app.notice_texts() == [
        "The file players.json is missing. Restored from the last good copy: the players."
    ]


def test_a_name_that_was_typed_into_notepad_is_taken(launch, folder):
    launch().start(black_name="Ann").click(BLACK_WINS).app.close()
    path = folder / "players.json"
    path.write_bytes(path.read_text(encoding="utf-8").replace("Ann", "张伟").encode("gbk"))
    user = launch().do("players")
    assert (user.rows()[0][0], "GB18030" in user.app.notice()) == ("张伟", True)
    assert "张伟" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notepads_unicode_is_no_damage(launch, folder, had, encoding):
    for path in originals(folder):
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    user = launch()
    assert (possessions(user), user.app.notices) == (had, [])


def test_a_folder_without_copies_gets_them_and_keeps_its_files_as_they_are(launch, folder, had):
    shutil.rmtree(folder / "copies")
    before = {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in originals(folder)}
    user = launch()
    assert not (folder / "copies").exists()
    user.act(user.app.store.tidy).app.close()
    assert {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in originals(folder)} == before
    for path in before:
        path.write_bytes(b"")
    assert possessions(launch()) == had


def test_without_copies_the_saves_give_back_the_players_the_results_and_the_leaderboard(launch, folder, had):
    shutil.rmtree(folder / "copies")
    for name in ("players", "results", "leaderboard"):
        path = folder / f"{name}.json"
        path.write_bytes(DAMAGE["a comma"](path.read_bytes()))
    user = launch()
    had["players"] = [(player._replace(merged=()), cells) for player, cells in had["players"]]
    assert possessions(user) == had
    notices = user.app.notice_texts()
    assert len(notices) == 3 and all("Rebuilt from the saved games" in text and "missing" in text for text in notices)


def test_without_a_copy_what_is_missing_is_said_and_the_bytes_are_kept(launch, folder):
    folder.mkdir()
    (folder / "puzzles.json").write_text('{"version": 1, "solved": ["five", "gap", "fo')
    user = launch().do("puzzles")
    assert user.app.store.progress.marks(THE_GUEST) == {}
    assert user.app.notice().endswith("Missing: whatever could not be read of your own puzzles.")
    assert [path.read_text()[-3:] for path in (folder / "damaged").iterdir()] == ['"fo']


def test_a_damaged_file_with_the_copy_of_a_later_release_is_left_alone(launch, folder):
    (folder / "copies").mkdir(parents=True)
    newer = {folder / "leaderboard.json": b"{", folder / "copies" / "leaderboard.json": b'{"version": 2}'}
    for path, data in newer.items():
        path.write_bytes(data)
    assert "newer Gobang" in launch().do("new").click(BLACK_WINS).app.unsaved_text()
    assert {path: path.read_bytes() for path in newer} == newer


@needs_corpus
def test_players_in_gbk_without_a_copy_keep_their_names(launch, folder):
    folder.mkdir()
    shutil.copy(CORPUS / "faults" / "players_gbk.json", folder / "players.json")
    user = launch().do("players")
    assert ([row[0] for row in user.rows()], "GB18030" in user.app.notice()) == (["张伟", "李娜", "王芳", "刘洋"], True)


def test_the_folder_of_release_1_1_opens_whole(launch, folder):
    fixtures = ROOT / "tests" / "fixtures"
    shutil.copytree(fixtures / "release-1.1", folder)
    user = launch()
    found = possessions(user.act(user.app.store.tidy))
    assert found.pop("events") == []
    assert all(found.values()) and user.app.notices == []
    assert json.loads(report.as_json(report.rows(user.app.store))) == json.loads(
        (fixtures / "release-1.1-players.json").read_bytes()
    )
    assert [game[2] for game in sorted(found["saves"], key=lambda game: game[2])] == [2, 3, 9, 13]
    assert [entry.name for entry in found["leaderboard"]] == ["张伟", "王芳"]
    assert (found["homework"][0].name, found["settings"].black_name) == ("张伟的作业", "王芳")
    for path in originals(fixtures / "release-1.1"):
        name = path.relative_to(fixtures / "release-1.1")
        assert path.read_bytes() == (folder / name).read_bytes() == (folder / "copies" / name).read_bytes()


@pytest.mark.parametrize("place", ["saves", "classics"])
@pytest.mark.parametrize(("name", "encoding"), [("吴镝", "GBK"), ("Jürgen", "ISO-8859-1")])
def test_another_programs_file_in_its_own_encoding_is_no_damage(launch, folder, place, name, encoding):
    path, data = folder / place / "theirs.sgf", f"(;GM[4]CA[{encoding}]PB[{name}]AB[hh])".encode(encoding)
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    user = launch()
    user.act(user.app.store.tidy).do("load", "classics")
    assert (user.app.notices, path.read_bytes()) == ([], data)
    path.write_bytes(bytes(50))
    assert "last good copy" in launch().do("load", "classics").app.notice() and path.read_bytes() == data


def test_the_copy_follows_a_save_from_study_and_an_edit_with_a_wrong_date(launch, folder):
    user = launch().start(black_name="Ann").click("h8").do("study")
    (user.desktop.path,) = folder.glob("saves/*.sgf")
    players = folder / "players.json"
    players.write_bytes(players.read_bytes().replace(b"Ann", b"Ada"))
    os.utime(players, (10**9, 10**9))
    user.act(lambda: user.now.write_comment("mine")).wait().do("save_as").wait()
    for path in (user.desktop.path, players):
        assert (folder / "copies" / path.relative_to(folder)).read_bytes() == path.read_bytes()
