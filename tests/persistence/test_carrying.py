"""Exports and imports between data folders, in any order, and .zip files that are no export."""

import io
import json
import shutil
import zipfile
from random import Random

import pytest

from gobang.controller.players import report
from gobang.controller.players.roster import all_standings
from gobang.controller.text.messages import describe
from gobang.model.attempts import Attempt
from gobang.model.events.event import System
from gobang.model.players import THE_GUEST
from gobang.model.stars import Mark
from gobang.model.terms import Terms
from gobang.persistence.carrying import archive
from gobang.persistence.carrying.export import export
from gobang.persistence.carrying.importing import Import
from gobang.persistence.errors import CannotRead
from gobang.persistence.homework import HomeworkSet
from gobang.persistence.resume_keys import ResumeKey
from tests.disk import stored
from tests.helpers import BLACK_WINS, ROOT, win_in

NAMES = ["Ann", "Bo", "张伟", "王芳"]


def quietly(share):
    pass


def exported(user, path, name=None):
    store = user.app.store
    user.act(user.app.checkpoint)
    export(store, path, name and store.players.read().by_name(name), quietly)
    store.drain()
    return path


def take_in(user, path, apart=()):
    plan = Import(user.app.store, path, quietly)
    plan.plan(apart)
    plan.write(quietly)
    user.app.store.drain()
    return plan.additions


def live_a_little(user, random):
    store = user.app.store
    for _ in range(random.randint(1, 3)):
        black, white = random.sample(NAMES, 2)
        moves = random.choice([win_in(random.randint(5, 9)), "h8 i9 j9"])
        user.start(black_name=black, white_name=white).click(moves).do("main_menu")
        player, task = store.players.read().by_name(black), f"task{random.randrange(3)}"
        store.progress.put_mark(player, task, Mark(random.randint(1, 3)))
        store.progress.put_attempt(player, task, Attempt(random.random() < 0.5, random.randrange(3)))
    store.homework.add_set(HomeworkSet("", f"Week {random.randrange(99)}", {}))
    store.events.new(f"Cup {random.randrange(99)}", System.SWISS, Terms(), "2026-05-01").add("enter key Ann")


def holdings(user):
    """All that an import carries, by names, as the program reads it."""
    store = user.app.store
    players = [*store.players.read().players, THE_GUEST]
    saves = [store.saves.read(game.file) for game in store.save_list.summaries()]
    return {
        "players": sorted(row.cells() for row in report.rows(store)),
        "progress": {each.name: (store.progress.marks(each), store.progress.attempts(each)) for each in players},
        "leaderboard": store.leaderboard.top("people"),
        "saves": sorted((game.file, game.moves) for game in store.save_list.summaries()),
        "seats": sorted((record.info.black, record.info.white) for record in saves),
        "homework": sorted(each.name for each in store.homework.read()),
        "events": sorted(json.dumps(file.content(), sort_keys=True) for file in store.events.all()),
    }


@pytest.mark.parametrize("seed", range(8))
def test_seeded_imports_in_any_order_and_with_any_repeats_give_the_same_records(launch, tmp_path, seed):
    random = Random(seed)
    pcs = [launch(tmp_path / name) for name in "abc"]
    files = []
    for turn in range(6):
        pc = pcs[turn % 3]
        if files and random.random() < 0.5:
            take_in(pc, random.choice(files))
        live_a_little(pc, random)
        name = random.choice(pc.app.store.players.read().players).name
        files.append(exported(pc, tmp_path / f"{turn} part.zip", name))
        files.append(exported(pc, tmp_path / f"{turn}.zip"))
    games = {path.name for name in "abc" for path in (tmp_path / name / "saves").glob("*.sgf")}
    everywhere = [*pcs, launch(tmp_path / "new"), launch(tmp_path / "newer")]
    for pc in everywhere:
        order = files + random.choices(files, k=3)
        random.shuffle(order)
        for path in order:
            take_in(pc, path)
    first = holdings(everywhere[0])
    assert {file for file, _moves in first["saves"]} == games
    assert [holdings(pc) for pc in everywhere[1:]] == 4 * [first]


def test_a_backup_brings_everything_back_and_there_and_back_changes_nothing(launch, tmp_path, folder):
    home, new = launch(), launch(tmp_path / "new")
    live_a_little(home, Random(1))
    home.do("classics", "choose", "next", "back")
    take_in(new, exported(home, tmp_path / "there.zip"))
    assert holdings(new) == holdings(home)
    assert new.app.store.bookmarks.read() == home.app.store.bookmarks.read()
    before = stored(folder)
    assert not any(take_in(home, exported(new, tmp_path / "back.zip")))
    assert stored(folder) == before


@pytest.mark.parametrize("release", ["v1", "release-1.1"])
def test_the_folder_of_a_release_is_carried_whole(launch, tmp_path, folder, release):
    shutil.copytree(ROOT / "tests" / "fixtures" / release, folder)
    old, new = launch(), launch(tmp_path / "new")
    take_in(new, exported(old, tmp_path / "old.zip"))
    assert {**holdings(new), "saves": 0} == {**holdings(old), "saves": 0}
    assert not any(take_in(old, exported(new, tmp_path / "back.zip")))


def test_one_players_part_holds_nothing_of_the_others_games(launch, tmp_path):
    school = launch().start(black_name="Ann", white_name="Bo").click(BLACK_WINS)
    school.start(black_name="Cy", white_name="Di").click(win_in(6))
    home = launch(tmp_path / "home")
    take_in(home, exported(school, tmp_path / "ann.zip", "Ann"))
    assert holdings(home)["seats"] == [("Ann", "Bo")]
    assert [player.name for player in home.app.store.players.read().players] == ["Ann", "Bo"]


def test_namesakes_that_are_kept_apart_stay_apart(launch, tmp_path):
    here = launch().start(black_name="Ann", white_name="Bo").click(BLACK_WINS)
    there = launch(tmp_path / "there").start(black_name="Ann", white_name="Bo").click(win_in(6))
    take_in(here, exported(there, tmp_path / "1.zip"), [(0, there.app.store.players.read().by_name("Ann").id)])
    take_in(here, exported(there.start(black_name="Ann", white_name="Bo").click(win_in(7)), tmp_path / "2.zip"))
    assert holdings(here)["seats"] == [("Ann", "Bo"), ("Ann (2)", "Bo"), ("Ann (2)", "Bo")]
    assert [entry.name for entry in holdings(here)["leaderboard"]] == ["Ann", "Ann (2)", "Ann (2)"]


def test_a_game_that_went_on_is_advanced_and_one_that_went_two_ways_is_kept_twice(launch, tmp_path):
    here, there = launch().do("new").click("h8 i9"), launch(tmp_path / "there")
    take_in(there, exported(here, tmp_path / "1.zip"))
    take_in(there, exported(here.click("j9"), tmp_path / "2.zip"))
    assert [moves for _file, moves in holdings(there)["saves"]] == [3]
    there.do("load", "choose").click("a1 a2")
    take_in(here.click("o1").do("main_menu"), exported(there, tmp_path / "3.zip"))
    assert sorted(moves for _file, moves in holdings(here)["saves"]) == [4, 5]


def scores(user):
    standings = all_standings(user.app.store)
    return {player.name: standings[player.id].total() for player in user.app.store.players.read().players}


def test_a_backup_gives_a_removed_player_their_games_back(user, tmp_path):
    user.start(black_name="Ann", white_name="Bo").click(BLACK_WINS).do("main_menu")
    backup = exported(user, tmp_path / "backup.zip")
    user.app.store.players.update(lambda roster: roster.remove(roster.named("Ann").id))
    take_in(user, backup)
    assert scores(user) == {"Ann": (1, 0, 0), "Bo": (0, 1, 0)}


def test_the_opponent_of_an_unfinished_game_comes_along_and_gets_its_result(launch, tmp_path):
    here, there = launch().start(black_name="Ann", white_name="Bo").click("h8 a1"), launch(tmp_path / "there")
    take_in(there, exported(here.do("main_menu"), tmp_path / "1.zip", "Ann"))
    take_in(here, exported(there.do("load", "choose", "resign", "yes"), tmp_path / "2.zip"))
    assert scores(here) == scores(there) == {"Ann": (0, 1, 0), "Bo": (1, 0, 0)}


def test_a_move_in_an_open_game_loses_neither_its_imported_end_nor_the_result(launch, tmp_path):
    here, there = launch().start(black_name="Ann", white_name="Bo").click("h8 a1"), launch(tmp_path / "there")
    take_in(there, exported(here, tmp_path / "1.zip"))
    here.do("main_menu", "continue")
    take_in(here, exported(there.do("load", "choose").click("i8 a2 j8 a3 k8 a4 l8"), tmp_path / "2.zip"))
    here.do("main_menu", "continue").click("o15")
    assert sorted(moves for _file, moves in holdings(here)["saves"]) == [3, 9]
    assert scores(here)["Ann"] == (1, 0, 0)


def test_an_import_takes_no_title_away(launch, tmp_path):
    here, there = launch().do("new").click("h8 a1").do("main_menu"), launch(tmp_path / "there")
    take_in(there, exported(here, tmp_path / "1.zip"))
    here.do("load", "rename").reply("Final").do("main_menu")
    take_in(here, exported(there.do("load", "choose").click("i8"), tmp_path / "2.zip"))
    assert {(game.title, game.moves) for game in here.app.store.save_list.summaries()} == {("Final", 2), ("", 3)}


def test_a_position_that_was_missed_since_a_backup_still_comes_back(user, tmp_path):
    progress = user.app.store.progress
    progress.put_drill(THE_GUEST, "position", Mark(3))
    backup = exported(user, tmp_path / "backup.zip")
    progress.put_drill(THE_GUEST, "position", Mark(0, "2027-01-02"))
    take_in(user, backup)
    assert progress.drills(THE_GUEST)["position"].due == "2027-01-02"


def test_a_namesake_who_is_kept_apart_takes_nobody_elses_name(launch, tmp_path):
    here, there = launch(), launch(tmp_path / "there")
    here.add_players("Ann")
    ann, _other = there.add_players("Ann", "Ann (2)")
    take_in(here, exported(there, tmp_path / "1.zip"), [(0, ann.id)])
    assert sorted(scores(here)) == ["Ann", "Ann (2)", "Ann (3)"]


def test_an_event_goes_on_with_a_namesake_who_was_kept_apart(launch, tmp_path):
    here, there = launch(), launch(tmp_path / "there")
    here.add_players("Ann")
    ann, _bo = there.add_players("Ann", "Bo")
    there.do("club", "events", "new_event", "start", "enter_all", "pair")
    take_in(here, exported(there, tmp_path / "1.zip"), [(0, ann.id)])
    here.do("club", "events").act(lambda: here.now.press(0, 0)).tap("Play now").click(BLACK_WINS)
    assert scores(here) == {"Ann": (0, 0, 0), "Ann (2)": (1, 0, 0), "Bo": (0, 1, 0)}


def test_an_export_holds_no_setting_no_secret_and_no_path(user, tmp_path):
    user.app.change_settings(last_address="192.0.2.7")
    user.app.store.resume_keys.put("game", ResumeKey("secret", True, "192.0.2.7", 9))
    user.app.store.homework.add_set(HomeworkSet("", "Week", {}, is_own=False, folder="E:/secret"))
    with zipfile.ZipFile(exported(user, tmp_path / "all.zip")) as packed:
        everything = b"".join(map(packed.read, packed.namelist()))
    assert b"Week" in everything and b"secret" not in everything and b"192.0.2.7" not in everything


def repacked(path, changes):
    with zipfile.ZipFile(path) as packed:
        entries = {**{name: packed.read(name) for name in packed.namelist()}, **changes}
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in entries.items():
            if data is not None:
                packed.writestr(name, data)
    path.write_bytes(output.getvalue())
    return path


@pytest.fixture
def sound(launch, tmp_path):
    pupil = launch(tmp_path / "pupil").start(black_name="Ann", white_name="Bo").click(BLACK_WINS)
    return exported(pupil, tmp_path / "ann.zip")


def test_names_never_become_paths_and_settings_are_not_taken(user, sound, folder, tmp_path):
    game, marks = b"(;GM[4]GBI[../../evil];B[hh])", b'{"version": 1, "marks": {"a": "3"}}'
    strays = {"../evil.sgf": game, "/evil.json": marks, "saves/../../evil.sgf": game, "saves/evil.sgf": game}
    strays.update({"progress/..\\..\\evil.json": marks, "progress/evil.json": marks})
    strays["settings.json"] = b'{"version": 1, "engine": "evil.exe"}'
    assert take_in(user, repacked(sound, strays)).games == 2
    assert not list(tmp_path.rglob("*evil*")) and not (folder / "settings.json").exists()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players.json": None}, "no records from Gobang's Export"),
        ({"results.json": b"{"}, "results.json in it is damaged"),
        ({"results.json": b'{"version": 9}'}, "newer Gobang"),
        ({"results.json": b"[" * 100_000}, "results.json in it is damaged"),
        ({"players.json": b'{"version": 1, "players": [{"id": "../x"}]}'}, "players.json in it is damaged"),
        ({"saves/9.sgf": b"(;B[hh"}, "saves/9.sgf in it is damaged"),
        ({"events/1.json": b'{"version": 1, "id": "../x"}'}, "events/1.json in it is damaged"),
        ({"saves/9.sgf": bytes(archive.MOST_UNPACKED)}, "128 MB"),
        (dict.fromkeys(map(str, range(archive.MOST_ENTRIES)), b""), "more than 50"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_export_is_refused_whole_with_its_cause(user, sound, folder, changes, cause):
    with pytest.raises(CannotRead) as refusal:
        take_in(user, repacked(sound, changes))
    assert cause in describe(refusal.value)
    assert not list(folder.glob("saves/*.sgf")) and not user.app.store.players.read().players


def test_an_export_with_any_byte_changed_is_refused_or_reads_the_same(user, sound, tmp_path):
    data, path = sound.read_bytes(), tmp_path / "changed.zip"
    whole = Import(user.app.store, sound, quietly).additions
    for index in range(len(data)):
        path.write_bytes(data[:index] + bytes([data[index] ^ 0x41]) + data[index + 1 :])
        try:
            assert Import(user.app.store, path, quietly).additions == whole, index
        except CannotRead:
            continue


def test_an_export_that_was_unpacked_and_packed_again_reads_the_same(user, sound, tmp_path):
    shutil.unpack_archive(sound, tmp_path / "again" / "Ann 的记录")
    again = shutil.make_archive(str(tmp_path / "again"), "zip", tmp_path / "again")
    assert take_in(user, type(sound)(again)).games == 1
    assert not any(take_in(user, sound))
