import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from gobang.model.leaderboard import Win
from gobang.persistence.leaderboard import PEOPLE
from gobang.persistence.store import Store
from tests.helpers import BLACK_WINS, win_in


def win(user, name, count):
    return user.start(black_name=name).click(win_in(count)).now.live.autosave.place


def ranking(user):
    return "".join(row[0] for row in user.do("leaderboard").rows())


def test_five_enter_by_right_then_the_fifth_must_be_beaten(user):
    places = [win(user, name, count) for name, count in zip("ABCDEFG", (9, 7, 8, 7, 10, 10, 6))]
    assert (places, ranking(user)) == ([1, 1, 2, 2, 5, None, 1], "GBDCA")


def test_runners_up_move_up_and_a_table_can_be_cleared(user):
    for name in "ABCDEF":
        win(user, name, 5)
    assert ranking(user.do("leaderboard", "delete", "yes")) == "BCDEF"
    assert ranking(user.do("clear", "no")) == "BCDEF"
    assert ranking(user.do("clear", "yes")) == ""


def test_the_winner_is_told_their_place_and_may_sign(user):
    user.do("new").click(BLACK_WINS)
    assert user.now.question().text == "First place on the leaderboard!\nYour name:"
    assert ranking(user.reply("😀𠮷")) == "😀𠮷"


def test_a_win_that_is_taken_back_leaves_and_one_game_has_one_entry(user):
    win(user, "A", 5)
    assert ranking(user.do("regret", "yes")) == ""
    assert ranking(user.do("back").click("g8").do("load", "choose", "last")) == "A"


def test_resignations_and_imported_games_do_not_count(user, tmp_path):
    path = tmp_path / "start.sgf"
    path.write_text("(;B[hh])")
    user.do("new").click("h8").do("resign", "yes").open(path).do("play_from_here").click(BLACK_WINS)
    assert (user.now.status(), ranking(user)) == ("Black won.", "")


def test_an_entry_replays_without_its_save(user, folder):
    win(user, "A", 5)
    user.do("main_menu")
    shutil.rmtree(folder / "saves")
    assert user.do("leaderboard", "choose", "last").moves == BLACK_WINS


def test_one_damaged_entry_costs_only_itself(user, folder):
    win(user, "A", 5)
    path = folder / "leaderboard.json"
    content = json.loads(path.read_text())
    content["entries"] += [None, {**content["entries"][0], "moves": "h8 h8"}, {**content["entries"][0], "name": 5}]
    path.write_text(json.dumps(content))
    assert (ranking(user), "damaged" in user.app.notice()) == ("A", True)


def test_windows_that_enter_at_once_lose_nothing(folder):
    def enter(number):
        with closing(Store(folder, print)) as store:
            store.leaderboard.enter(Win(PEOPLE, str(number), "", "", "", "freestyle", 15, BLACK_WINS))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(enter, range(20)))
    assert len(json.loads((folder / "leaderboard.json").read_text())["entries"]) == 20
