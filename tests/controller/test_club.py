"""A club's afternoon: homework out and back, and an event."""

import csv

import pytest

from gobang.persistence.homework import HomeworkSet
from tests.helpers import BLACK_WINS, names

CLASS = "No.\tName\n1\tAnn\n2\tBo\n3\t=Cy\n4\t<Di>\n5\tEd\n"


@pytest.fixture
def teacher(user):
    user.desktop.clipboard = CLASS
    return user.do("club", "class_list", "add_names")


@pytest.fixture
def week(teacher, tmp_path):
    """The file of a set of two puzzles, on a stick."""
    (tmp_path / "stick").mkdir()
    teacher.desktop.path = tmp_path / "stick" / "week.sgf"
    teacher.do("class_sets", "new_set").reply("Week 1").do("puzzles").pick("Ed")
    teacher.act(teacher.now.tiles[0].choose).do("next_task", "to_homework", "next_task", "to_homework").do("main_menu")
    return teacher.edit_the_set().do("save_as").wait().desktop.path


@pytest.fixture
def room(teacher):
    return teacher.do("events", "new_event", "start", "enter_all")


def solve(pupil):
    return pupil.click(names(pupil.now._puzzle.solution[::2])).wait()


def saved_table(user, path):
    user.desktop.path = path
    user.do("save_table")
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


def show(room, tab):
    return room.act(lambda: room.now.show(tab)).table()


def test_homework_goes_out_and_comes_back(teacher, week, launch, tmp_path):
    ann, bo = launch(tmp_path / "ann"), launch(tmp_path / "bo")
    ann.add_players("Ann")
    bo.add_players("Bo")
    solve(solve(ann.open(week).pick("Ann").do("choose").wait()).do("next_task"))
    solve(bo.open(week).pick("Bo").do("choose").wait().click("a1").wait().do("clue").wait())
    bo.do("next_task").click("b1").wait()
    assert (ann.do("homework").table(), bo.do("homework").table()) == ([["Week 1", "2 of 2"]], [["Week 1", "1 of 2"]])
    for pupil in (ann, bo, bo):
        pupil.do("hand_in").wait()
    assert len(list(week.parent.glob("*.zip"))) == 2

    teacher.desktop.path = week.parent
    teacher.do("club", "class_sets").tap("Results").do("import_folder").wait()
    assert [row[1:3] for row in teacher.table()] == [["Ann", "Ann"], ["Bo", "Bo"]]
    table = {row[0]: row[1:] for row in teacher.do("add_records").wait().table()}
    assert (table["Ann"], table["Bo"], table["Ed"]) == (["2", "✓", "✓"], ["1", "✓2 ? A1", "✗ B1"], ["0", "", ""])
    assert table["Had trouble"] == ["", "1", "1"] and "Hardest: puzzle 1, 2." in teacher.now.sheet.note
    assert ['="=Cy"', "0", "", ""] in saved_table(teacher, tmp_path / "results.csv")
    assert len(teacher.do("back").table()) == 1  # The pupils' copies of the set are not listed beside it.


def test_a_set_is_reordered_and_several_are_kept(teacher, week):
    first, second = [entry.id for entry in teacher.now.entries]
    teacher.do("move_down", "retitle").reply("Hard")
    assert [(entry.id, entry.title) for entry in teacher.now.entries] == [(second, ""), (first, "Hard")]
    teacher.do("back", "new_set").reply("Week 2").do("puzzles", "daily", "to_homework", "club", "class_sets")
    assert [row[:2] for row in teacher.table()] == [["Week 2", "1"], ["Week 1", "2"]]
    assert [row[0] for row in teacher.tap("Delete", "Week 1").do("yes").table()] == ["Week 2"]


def test_a_damaged_file_in_a_folder_is_named_and_the_others_are_added(teacher, launch, tmp_path):
    (tmp_path / "stick").mkdir()
    teacher.desktop.path = tmp_path / "stick" / "all.zip"
    teacher.do("export_all").wait()
    (tmp_path / "stick" / "cut.zip").write_bytes(teacher.desktop.path.read_bytes()[:-40])
    other = launch(tmp_path / "other")
    other.add_players("ann")
    other.desktop.path = tmp_path / "stick"
    other.do("club", "import_folder").wait()
    assert "cut.zip" in other.app.notice() and "damaged" in other.app.notice()
    assert other.now.sheet.note == "This adds 4 players."
    assert other.tap("Keep apart").do("add_records").wait().app.brief_status == "Added: 5 players."


def test_a_round_is_paired_only_when_the_last_is_over(room):
    room.do("pair").tap("1–0", "1").do("pair")
    assert (room.app.brief_status, len(room.now.event.rounds)) == ("Enter all results of this round first", 1)
    assert len(room.tap("0–1", "2").do("pair").now.event.rounds) == 2
    assert len(room.do("unpair", "yes").now.event.rounds) == 1


def test_a_late_entry_a_withdrawal_a_forfeit_and_a_correction(room, launch):
    (_, black, *_, white, _), second, _bye = room.do("pair").table()
    room.tap("1–0", black).do("forfeits").tap("+/−", second[1])
    show(room, "players")
    room.tap("Does not play", second[5]).do("enter_name").reply("Flo").do("pair")
    playing = {name for row in room.table() for name in (row[1], row[5])}
    assert "Flo" in playing and second[5] not in playing
    room.do("earlier_round").tap("0–1", black).app.close()
    again = launch().do("club", "events")
    first_round = {row[1]: row[3][-1] for row in show(again.tap(again.table()[0][0]), "cross table")}
    assert [first_round[name] for name in (white, second[1], f"{second[5]} (withdrawn)", "Flo")] == ["1", "+", "−", "–"]


def test_a_game_at_this_pc_has_the_events_terms_and_enters_its_own_result(teacher):
    teacher.do("events", "new_event").now.choose_term("size", 19)
    _, black, *_, white, _ = teacher.do("start", "enter_all", "pair").table()[0]
    teacher.tap("Play now").click("h8 h9")
    state = teacher.now.live.match.state
    assert (state.info.black, state.info.white, state.game.size, teacher.can("hint")) == (black, white, 19, False)
    teacher.do("back").tap("Play now").click(BLACK_WINS[6:]).do("back")
    assert [cell.text for cell in teacher.now.sheet.rows[0] if cell.is_lit] == ["1–0"]


@pytest.mark.parametrize("tab", ["round", "standings", "cross table"])
def test_names_stay_text_on_paper_and_in_a_spreadsheet(room, folder, tmp_path, tab):
    show(room.do("pair"), tab)
    room.do("print").wait()
    page = (folder / "print.html").read_text(encoding="utf-8")
    assert "&lt;Di&gt;" in page and "<Di>" not in page
    assert any('="=Cy"' in row for row in saved_table(room, tmp_path / "table.csv"))


def test_a_game_of_an_event_stays_one_when_it_is_continued(room, launch):
    room.do("pair").tap("Play now").click("h8 h9").app.close()
    again = launch().do("continue")
    assert (again.moves, again.can("hint"), again.can("restart")) == ("h8 h9", False, False)


def test_a_player_who_is_renamed_stays_in_the_event(room):
    players = room.do("pair").app.store.players
    players.update(lambda roster: roster.put(roster.named("Ann")._replace(name="Anna")))
    assert "Anna" in [row[0] for row in show(room, "players")] and not room.can("enter_all")
    assert show(room, "round")[0][1] == "Anna"
    room.tap("Play now").click(BLACK_WINS)
    assert not players.read().by_name("Ann")


def test_an_events_game_has_no_help_and_leaves_the_pairs_head_start_alone(user):
    user.start(black_name="Ann", white_name="Bo").act(lambda: user.now.choose_head_start(3)).click("a1").do("main_menu")
    head_starts = user.app.settings.head_starts
    user.app.change_settings(warnings=True)
    user.do("club", "events", "new_event", "start", "enter_all", "pair").tap("Play now").click("h8 a1 i8 a2 j8").wait()
    assert not (user.can("hint") or user.can("analysis") or user.now.live.state.aids)
    assert user.app.settings.head_starts == head_starts != ""


def test_a_game_whose_result_was_entered_by_hand_is_replayed_and_not_played_on(room):
    room.do("pair").tap("Play now").click("h8 a1").do("back").tap("0–1").tap("Replay")
    assert room.now.screen == "replay"


def test_a_set_from_a_file_replaces_only_its_own_earlier_version(user):
    homework = user.app.store.homework
    for puzzles in ("ab", "cd", "de"):
        homework.add_set(HomeworkSet("", "Homework", dict.fromkeys(puzzles, ""), is_own=False))
    assert ["".join(each.puzzles) for each in homework.read()] == ["ab", "de"]
    homework.add_set(HomeworkSet("", "", dict.fromkeys("ab", "")))
    assert [each.is_own for each in homework.read()] == [False, True]
