"""A disk that is full, locked, gone or slow: nothing is lost, and nothing is called saved that is not."""

import shutil
from itertools import count
from random import Random

import pytest

from gobang.controller.shell.command_table import CommandTable
from gobang.model.record import Line
from gobang.persistence import writer
from gobang.persistence.resume_keys import ResumeKey
from tests.disk import FAULTS, Disk, stored
from tests.helpers import BLACK_WINS, names, read_records
from tests.user import User


@pytest.fixture
def disk(monkeypatch, folder):
    folder.mkdir()
    return Disk(monkeypatch, folder)


def settle(user):
    """Let the searches and the drafts finish. Unlike `wait`, it does not wait for a failing disk."""
    return user.until(lambda: user.now.wait_time() is None).act(lambda: None)


def do(*commands):
    return lambda user: settle(user.do(*commands))


def click(moves):
    return lambda user: settle(user.click(moves))


def rename_ann(user):
    user.now.change("name", "安")
    user.do("save_player")


def put_a_key(user):
    user.act(lambda: user.app.store.resume_keys.put("game", ResumeKey("secret", True, "127.0.0.1", 9)))
    user.act(lambda: user.app.store.resume_keys.put_consents("game", [("position", "resign")]))


def solve_the_first(user):
    for move in user.now._puzzle.solution[::2]:
        user.click(str(move.point))
        user.clock.now += 1
        user.until(lambda: user.now.solved or user.now.can_place())
    settle(user)


def begin(moves):
    return lambda user: user.start(black_name="Ann", white_name="Bo").click(moves)


# For each kind of stored data: the steps that lead up to it, and then the steps whose writes fail.
WORK = {
    "a new game": ([do("players")], [begin(""), click("h8"), click("h9")]),
    "a win": ([begin(BLACK_WINS[:-3])], [click("l8"), do("regret", "yes"), click("g8"), do("main_menu")]),
    "settings": (
        [],
        [
            lambda user: user.act(lambda: user.app.change_settings(muted=True)),
            lambda user: user.act(lambda: user.app.change_settings(volume=3)),
        ],
    ),
    "a player": ([begin(BLACK_WINS), do("players", "choose", "edit_player")], [rename_ann]),
    "the list of saves": (
        [begin("h8"), begin("a1 a2"), do("main_menu", "load")],
        [lambda user: user.do("rename").reply("mine"), do("delete", "yes")],
    ),
    "the leaderboard": (
        [begin(BLACK_WINS), begin(BLACK_WINS), do("leaderboard")],
        [do("delete", "yes"), do("clear", "yes")],
    ),
    "stars": ([do("puzzles", "follow_path", "next_task")], [solve_the_first]),
    "homework": (
        [do("study"), click("h8 a1 i8 a3 j8 a5"), do("make_puzzle"), do("discard", "yes"), User.edit_the_set],
        [lambda user: user.do("rename").reply("Week 1"), do("delete", "yes")],
    ),
    "an event": (
        [lambda user: user.add_players("Ann", "Bo", "Cy"), do("club", "events", "new_event", "start")],
        [do("enter_all"), do("pair"), lambda user: user.tap("1–0"), do("pair"), lambda user: user.tap("0–1")],
    ),
    "a draft and a classic": ([do("study")], [click("h8"), click("h9"), do("keep")]),
    "a bookmark": ([do("classics", "choose", "next")], [do("back")]),
    "network keys": ([], [put_a_key]),
}


@pytest.mark.parametrize("work", WORK)
@pytest.mark.parametrize("fault", FAULTS)
def test_each_write_fails_in_turn_and_all_is_written_in_the_end(launch, disk, folder, work, fault):
    lead_up, steps = WORK[work]

    def prepared():
        shutil.rmtree(folder)
        folder.mkdir()
        user = launch()
        for step in lead_up:
            step(user)
        return user

    user, on_a_sound_disk = prepared(), []
    for step in steps:
        step(user)
        on_a_sound_disk.append(stored(folder))
    user.app.close()

    random = Random(f"{work} {fault}")
    for write in count():
        user, has_failed = prepared(), False
        disk.fail(fault, after=write)
        for step, expected in zip(steps, on_a_sound_disk):
            step(user)
            if disk.stored() != expected:
                assert FAULTS[fault] in user.app.unsaved_text(), f"write {write}"
                has_a_place = user.now.screen == "play" and user.now.live.autosave.place
                assert not has_a_place or all(each in disk.stored() for each in expected if "leaderboard" in each[0])
            has_failed |= bool(disk.fault)
            # Without its folder a list has no rows to work on, so only a game goes on without it.
            if disk.fault and (random.random() < 0.4 or (fault == "folder gone" and user.now.screen != "play")):
                disk.mend()
                settle(settle(user))
        disk.mend()
        settle(settle(user))
        assert (user.app.unsaved_text(), user.app.wait_time()) == ("", None)
        assert stored(folder) == on_a_sound_disk[-1], f"write {write}"
        user.app.close()
        if not has_failed:  # The steps make no more writes than have failed by now.
            break
    assert write >= 2


def test_a_failed_write_is_tried_again_without_anybody_asking(user, disk, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_INTERVAL", 0.01)
    user.do("new").click("h8 h9")
    disk.fail("no space")
    user.click(BLACK_WINS[6:])
    assert user.app.unsaved_text().startswith("Not saved: the game, the leaderboard. ")
    assert (user.now.question(), user.now.message().medal, user.can("dismiss")) == (None, None, False)
    disk.mend()
    user.until(lambda: not user.app.unsaved)
    assert (user.wait().now.message().medal, user.now.question().wants_text) == (1, True)


def test_what_is_unsaved_is_still_shown_and_can_be_continued(user, disk):
    disk.fail("no space")
    user.start(black_name="Ann", white_name="Bo").click(BLACK_WINS).do("new").click("a1 a2").do("main_menu")
    assert [row[2] for row in user.do("load").rows()] == ["2", "9"]
    assert [user.do(name).rows()[0][0] for name in ("leaderboard", "players")] == ["Ann", "Ann"]
    assert (user.do("main_menu", "continue").moves, user.app.notices) == ("a1 a2", [])


def test_a_folder_that_is_gone_is_not_made_anew(user, disk, folder):
    user.start(black_name="Ann").click(BLACK_WINS).do("new").click("h8")
    disk.fail("folder gone")
    user.click(BLACK_WINS[3:])
    assert (folder.exists(), user.now.live.autosave.place) == (False, None)
    assert "If it is on a USB stick, put that back." in user.app.unsaved_text()
    disk.mend()
    assert settle(user).now.live.autosave.place == 2


@pytest.fixture
def leaving(user, disk):
    disk.fail("no space")
    return user.do("new").click("a1").do("new").click(BLACK_WINS).do("exit")


def test_leaving_asks_first_and_saves_the_games_elsewhere(leaving, tmp_path):
    assert (leaving.app.running, leaving.do("back").moves) == (True, BLACK_WINS)
    leaving.desktop.path = tmp_path / "rescued.sgf"
    assert "rescued.sgf" in leaving.do("exit", "save_elsewhere").now.advice()
    assert [names(Line(game).moves) for game in read_records(leaving.desktop.path)] == ["a1", BLACK_WINS]
    assert not leaving.do("leave_unsaved").app.running


def test_another_place_that_fails_too_is_not_called_saved(leaving, folder):
    leaving.desktop.path = folder / "rescued.sgf"
    assert "Saved as" not in leaving.do("save_elsewhere").now.advice()
    assert leaving.app.notice().endswith("The disk is full.")


def test_leaving_goes_on_by_itself_once_the_disk_has_room(leaving, disk, launch):
    disk.mend()
    assert not leaving.act(lambda: None).app.running
    assert len(launch().do("leaderboard").rows()) == 1


def test_nothing_waits_for_a_disk_that_hangs(user, disk, monkeypatch, launch):
    """The disk is let go only at the end, so any wait for it fails the test by its timeout."""
    monkeypatch.setattr(writer, "SLOW", 0.0)
    user.start(black_name="Ann", white_name="Bo")
    disk.is_quick.clear()
    monkeypatch.setattr(user.app.store, "drain", lambda patience=None: None)
    monkeypatch.setattr(user.app.store, "wait_while_saving", None)
    try:
        user.click(BLACK_WINS).do("load", "players", "leaderboard", "puzzles", "classics", "main_menu", "new")
        assert user.click("a1").app.unsaved_text().endswith("The disk is slow.")
        user.app.perform(lambda: CommandTable(user.app).run("exit"))
        assert user.now.screen == "leaving"
    finally:
        disk.is_quick.set()
    user.until(lambda: not user.app.running)
    assert [row[2] for row in launch().do("load").rows()] == ["1", "9"]


def test_a_folder_that_cannot_be_written_is_read_and_left_without_a_question(launch, disk, folder):
    launch().start(black_name="Ann", white_name="Bo").click(BLACK_WINS).app.close()
    (folder / "saves-index.json").unlink(missing_ok=True)
    (folder / "results.json").write_text("{")
    disk.fault = "no permission"
    user = launch()
    assert [len(user.do(name).rows()) for name in ("load", "leaderboard", "players")] == [1, 1, 2]
    assert (user.rows()[0][3], user.act(user.app.store.tidy).app.wait_time()) == ("1", None)
    assert user.app.notice_texts() == [
        "The file results.json is damaged. Restored from the last good copy: the results."
    ]
    assert not user.do("exit").app.running


def test_a_page_for_the_browser_opens_only_if_it_was_written(user, disk):
    disk.fail("no space")
    assert (user.do("browser").app.notice().endswith("The disk is full."), user.desktop.opened) == (True, [])


def test_a_game_that_began_without_the_folder_can_be_saved_elsewhere(user, disk, tmp_path):
    user.do("new").click("a1")
    disk.fail("folder gone")
    user.click("a2").do("new").click("h8").do("exit").desktop.path = tmp_path / "rescued.sgf"
    games = read_records(user.do("save_elsewhere").desktop.path)
    assert [names(Line(game).moves) for game in games] == ["a1 a2", "h8"]


def test_the_games_are_saved_elsewhere_though_the_disk_recovers_behind_the_dialog(leaving, disk, tmp_path):
    def choose(name, extensions):
        disk.mend()
        assert leaving.act(lambda: None).app.running
        return tmp_path / "rescued.sgf"

    leaving.desktop.choose_file_to_save = choose
    assert not leaving.do("save_elsewhere").app.running and len(read_records(tmp_path / "rescued.sgf")) == 2


@pytest.mark.parametrize("leaves_an_empty_folder", [False, True])
def test_making_copies_brings_no_folder_back(launch, folder, leaves_an_empty_folder):
    launch().do("new").click("a1").do("new").click("h8").app.close()
    shutil.rmtree(folder / "copies")
    user = launch()
    waiting = iter([user.app.store.saves.file(path.name) for path in folder.glob("saves/*.sgf")])
    folder.rename(folder.with_name("away"))
    if leaves_an_empty_folder:
        folder.mkdir()
    user.act(lambda: user.app.store._copy_next(waiting))
    assert "is gone" in user.do("new").click(BLACK_WINS).app.unsaved_text() and not list(folder.glob("*"))


def test_two_windows_that_continued_without_a_lock_keep_both_lines(launch, disk):
    launch().do("new").click("h8").app.close()
    disk.fault = "no permission"
    one, other = launch().do("continue"), launch().do("continue")
    disk.mend()
    one.click("a1 a2 a3 a4").app.close()
    other.click("b1").act(lambda: None).app.close()
    assert sorted(row[2] for row in launch().do("load").rows()) == ["2", "5"]


def test_a_game_whose_copy_alone_fails_is_not_called_unsaved(user, folder):
    folder.mkdir()
    (folder / "copies").touch()
    assert user.do("new").click("h8").app.unsaved_text().startswith("Not saved: a spare copy. ")


def test_players_who_sat_down_without_the_folder_get_their_result(user, disk):
    disk.fail("folder gone")
    user.act(lambda: user.app.change_settings(volume=3)).start(black_name="Ann", white_name="Bo").click("h8")
    disk.mend()
    assert [row[3] for row in user.click(BLACK_WINS[3:]).do("players").rows()] == ["1", "0"]


def test_the_writers_thread_ends_with_the_program(user):
    thread = user.do("new").click("h8").app.store._thread
    user.app.close()
    thread.join(30)
    assert not thread.is_alive()
