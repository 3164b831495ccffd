"""Nothing that the user wrote or played is lost: not by saving, by a shutdown or by a damaged file."""

import threading
from collections import Counter

import pytest

from gobang.formats import registry, sgf
from gobang.formats.lib_index import Index
from gobang.model.match_state import Aid
from gobang.model.record import Line
from gobang.persistence.records import read_collection
from tests.helpers import BLACK_WINS, CORPUS, names, needs_corpus

THREE = [
    "(;GM[4]RU[Soosyrv-8]PB[A]PW[B]RE[W+Resign];B[hh];W[ii];B[hi])",
    "(;GM[4]PB[C]PW[D];B[hh];W[gg];B[hi])",
    "(;GM[4]PB[E]PW[F];B[hh];W[hg];B[hi])",
]


@pytest.fixture
def three(tmp_path):
    (tmp_path / "games").mkdir()
    path = tmp_path / "games" / "three.sgf"
    path.write_text("\n".join(THREE))
    return path


def choose(user, index):
    user.now.select(index)
    return user.do("choose")


def comment(user, text):
    return user.act(lambda: user.now.write_comment(text)).wait()


def save(user, path):
    user.desktop.path = path
    return user.do("save_as").wait()


def summary(path):
    return [(game.info.black, names(Line(game).moves), game.root.comment) for game in read_collection(path)]


@pytest.mark.parametrize("opened", ["the file", "its folder"])
def test_a_game_saved_over_its_collection_takes_its_own_place(user, three, opened):
    comment(choose(user.open(three if opened == "the file" else three.parent), 1).do("study"), "good")
    save(user, three).do("last").click("a1")
    assert "2 other games" in save(user, three).app.brief_status
    assert (user.desktop.suggested, user.desktop.folder, user.now.unsaved) == ("three.sgf", three.parent, False)
    assert summary(three)[1] == ("C", "h8 g9 h7 a1", "good")
    text = three.read_text()
    assert (len(summary(three)), text.startswith(THREE[0]), text.endswith(THREE[2])) == (3, True, True)


def test_of_two_like_games_the_one_that_was_opened_is_replaced(user, three):
    three.write_text(THREE[1] * 3)
    save(comment(choose(user.open(three), 2).do("study"), "mine"), three)
    assert [game[2] for game in summary(three)] == ["", "", "mine"]


def test_another_game_joins_the_collection_whose_damaged_game_and_names_stay(user, three):
    before = "(;CA[gb2312]PB[吴镝]PW[曹冬];B[hh])\n(;B[zz])".encode("gbk")
    three.write_bytes(before)
    save(user.do("new").click("a1"), three)
    assert [game[:2] for game in summary(three)] == [("吴镝", "h8"), ("", "a1")]
    assert three.read_bytes().startswith(before)


MIXED = ["(;GM[4]CA[UTF-8]PB[李雷];B[hh])".encode(), "(;GM[4]CA[GB2312]PB[韩梅];B[ii])".encode("gbk")]
UNDECLARED_BIG5 = ["(;GM[4]PB[陳小華];B[hh])".encode("big5"), "(;GM[4]PB[林大明];B[ii])".encode("big5")]


@pytest.mark.parametrize("edited", [0, 1])
@pytest.mark.parametrize("games", [MIXED, UNDECLARED_BIG5], ids=["mixed", "big5"])
def test_saving_one_game_twice_leaves_the_bytes_of_the_other(user, three, games, edited):
    three.write_bytes(b"\r\n".join(games))
    players = [game[0] for game in summary(three)]
    save(comment(choose(user.open(three), edited).do("study"), "first"), three)
    save(comment(user, "second"), three)
    assert games[1 - edited] in three.read_bytes()
    assert ([game[0] for game in summary(three)], summary(three)[edited][2]) == (players, "second")


def test_a_chosen_encoding_holds_from_one_save_to_the_next(user, three, monkeypatch):
    monkeypatch.setattr("gobang.formats.encoding.own_code_page", lambda: "UTF-8")  # The first game stays undeclared.
    three.write_bytes(b"".join(UNDECLARED_BIG5))
    user.open(three).do("encoding").wait()
    save(comment(choose(user, 1).do("study"), "好"), three)
    save(comment(user, "勝"), three)
    assert summary(three) == [("陳小華", "h8", ""), ("林大明", "i7", "勝")]


def test_a_wrong_guess_does_not_garble_the_game_that_is_saved(user, three):
    three.write_bytes(UNDECLARED_BIG5[0])
    save(comment(user.open(three).do("study"), "mine"), three)
    (game,) = read_collection(three, "Big5")
    assert (game.info.black, game.root.comment) == ("陳小華", "mine")


@pytest.mark.parametrize("games", [MIXED, UNDECLARED_BIG5], ids=["mixed", "big5"])
def test_renaming_and_deleting_a_save_leave_the_bytes_of_the_other_game(user, folder, games):
    path = folder / "saves" / "two.sgf"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"".join(games))
    user.act(lambda: user.app.store.saves.rename(path.name, "决赛")).wait()
    assert path.read_bytes().endswith(games[1]) and read_collection(path)[0].info.title == "决赛"
    user.act(lambda: user.app.store.saves.delete(path.name)).wait()
    assert path.read_bytes() == games[1]


@needs_corpus
def test_a_real_library_keeps_the_bytes_of_its_comments_when_it_is_edited(user, tmp_path):
    before = (CORPUS / "records" / "lib" / "587_Allrenjuopenings.lib").read_bytes()
    path = tmp_path / "openings.lib"
    path.write_bytes(before)
    replaced = Line(read_collection(path)[0])
    save(comment(user.open(path).do("study", "last"), "我的注释"), path).do("yes")
    expected = library_texts(before)
    expected.subtract([replaced.comment(len(replaced.moves)).encode("gbk")])
    expected.update(["我的注释".encode("gbk")])
    assert library_texts(path.read_bytes()) == expected


def test_a_library_that_renlib_would_sort_is_named_and_counts_as_saved(user, tmp_path):
    path = tmp_path / "two.lib"
    path.write_bytes(b"\x78\x00\x69\x40")
    save(user.open(path).do("study", "next").click("h9"), path).do("yes")
    assert "RenLib sorts them" in user.app.notice()
    assert not user.now.unsaved


def library_texts(data):
    index = Index(data, start=20)
    texts = Counter()
    offset = index.start
    while offset < index.end:
        entry = index.entry(offset)
        texts.update(filter(None, [entry.comment, entry.label]))
        offset = entry.end
    return texts


def test_a_collection_in_another_format_is_not_replaced(user, tmp_path):
    path = tmp_path / "two.txt"
    path.write_text("1. h8 i9 j10 1-0\n1. h8 g9 f10 0-1\n")
    save(choose(user.open(path), 0).do("study").click("a1"), path)
    assert (user.desktop.suggested, len(summary(path)), user.now.unsaved) == ("two.txt", 2, True)
    assert user.app.notice().startswith("two.txt holds other games")


def test_a_collection_that_cannot_be_read_is_not_replaced(user, tmp_path):
    path, go = tmp_path / "go.sgf", 3 * "(;GM[1]SZ[19];B[pd];W[dp])"
    path.write_text(go)
    save(user.do("new").click("a1"), path)
    assert path.read_text() == go and user.app.notice().startswith("go.sgf holds other games")


def test_deleting_one_kept_game_leaves_the_others_of_its_file(user, folder):
    (folder / "classics").mkdir(parents=True)
    (folder / "classics" / "three.sgf").write_text("\n".join(THREE))
    for left in ("AE", "A", ""):
        user.do("classics").now.show("own")
        user.now.select(next(index for index, row in enumerate(user.rows()) if row[0] in "ACE" and row[0] not in left))
        assert "".join(row[0] for row in user.do("delete", "yes").rows() if row[0] in "ACE") == left
    assert not list(folder.glob("classics/*.sgf"))


def test_deleting_a_save_leaves_the_other_games_of_its_file(user, folder):
    (folder / "saves").mkdir(parents=True)
    (folder / "saves" / "three.sgf").write_text("\n".join(THREE))
    assert [row[0] for row in user.do("load", "rename").reply("x").do("delete", "yes").rows()] == ["C – D"]


def test_a_long_save_shows_progress_and_then_goes_on_with_what_it_held_up(user, tmp_path, monkeypatch):
    write, release = registry.write, threading.Event()
    monkeypatch.setattr(registry, "write", lambda *arguments: release.wait() and write(*arguments))
    user.desktop.path = tmp_path / "big.sgf"
    assert user.do("study").click("h8").do("new", "yes").now.status() == "Saving big.sgf: 0%"
    release.set()
    assert (user.wait().now.screen, summary(user.desktop.path)) == ("play", [("", "h8", "")])


def test_a_game_too_large_for_the_list_of_classics_is_not_kept(user, folder):
    comment(user.do("study").click("h8"), "x" * 3_000_000)
    assert "larger than the limit" in user.do("keep").wait().app.notice() and user.now.unsaved
    assert not list(folder.glob("classics/*"))


def test_the_file_that_was_chosen_opens_once_the_edits_are_discarded(user, three):
    user.do("study").click("h8").open(three).desktop.path = None
    assert len(user.do("no").rows()) == 3


def test_a_step_that_was_withdrawn_is_not_taken_at_a_later_save(user, tmp_path):
    user.do("study").click("h8").do("new", "withdraw")
    assert save(user, tmp_path / "a.sgf").now.screen == "replay"


def test_edits_are_offered_after_a_shutdown_and_still_know_their_file(launch, three, folder):
    user = comment(choose(launch().open(three), 1).do("study", "last").click("a1"), "mine")
    assert launch().now.question() is None  # They are still in use.
    user.app.close()
    user = launch()
    assert "unsaved edits" in user.now.question().text
    assert (user.do("yes").wait().moves, user.now.comment(), user.now.unsaved) == ("h8 g9 h7 a1", "mine", True)
    assert [game[1] for game in summary(save(user, three).desktop.path)] == ["h8 i7 h7", "h8 g9 h7 a1", "h8 h9 h7"]
    assert (user.wait().do("main_menu").now.question(), list(folder.glob("drafts/*"))) == (None, [])


@pytest.mark.parametrize(("answer", "offered_again"), [("withdraw", True), ("no", False)])
def test_a_draft_goes_only_when_it_is_discarded(launch, answer, offered_again):
    launch().do("study").click("h8").app.close()
    assert launch().do(answer).now.question() is None
    assert bool(launch().now.question()) == offered_again


@pytest.mark.parametrize("way_out", ["undo", "discard yes"])
def test_edits_that_were_given_up_leave_no_draft(launch, way_out):
    launch().do("study").click("h8").wait().do(*way_out.split()).app.close()
    assert launch().now.question() is None


@pytest.mark.parametrize("game_is_open", [False, True])
def test_a_comment_on_a_save_stays_as_the_game_goes_on(launch, folder, game_is_open):
    user = launch().do("new").click("h8 i9")
    (path,) = folder.glob("saves/*.sgf")
    comment(user.do("study") if game_is_open else user.do("main_menu", "load", "study", "last"), "mine")
    save(user.do("previous").click("a1"), path)
    user.do("back") if game_is_open else user.do("main_menu", "continue")
    line = Line(read_collection(path)[0]) if user.click("j10").moves == "h8 i9 j10" else None
    assert (names(line.moves), line.comment(2), names(line.variations(1))) == ("h8 i9 j10", "mine", "i9 a1")
    assert Line(user.now.record()).comment(2) == "mine"

    user.do("regret", "yes", "regret", "yes").app.close()
    assert launch().do("continue").click("b2").moves == "h8 b2"
    assert "C[mine]" in path.read_text() and path.read_text().count("GBI") == 1


def test_a_comment_that_is_deleted_from_a_live_game_stays_deleted(user, folder):
    user.do("new").click("h8 i9")
    (path,) = folder.glob("saves/*.sgf")
    save(comment(user.do("study"), "mine"), path).do("back").click("j10")
    assert "C[mine]" in path.read_text()
    save(comment(user.do("study", "previous"), ""), path).do("back").click("k11")
    assert ("mine" in path.read_text(), summary(path)[0][1]) == (False, "h8 i9 j10 k11")


@pytest.mark.parametrize("tail", [b"", bytes(300)])
def test_a_save_without_a_copy_that_is_cut_anywhere_goes_on_from_its_whole_moves(launch, folder, tail):
    launch().do("new").click("h8 i9 j10").app.close()
    (path,) = folder.glob("saves/*.sgf")
    data = path.read_bytes()
    for end in range(data.index(b";B[hh]") + 6, len(data) - 1):
        path.write_bytes(data[:end] + tail)
        (folder / "copies" / "saves" / path.name).unlink()
        user = launch().do("continue")
        whole = data[:end].partition(b";B[")[2].count(b"]")
        assert user.moves.split() == ["h8", "i9", "j10"][:whole]
        assert "set aside as" in user.app.notice() and user.app.notice().endswith(f"up to move {whole}.")
        user.app.close()


@pytest.mark.parametrize("steps", ["", "hint", "warnings", "regret no", "draw no"])
def test_playing_on_and_leaving_at_once_makes_no_save(user, steps):
    user.do("classics", "choose", "next", "next", "play_from_here", *steps.split()).wait()
    assert user.do("main_menu", "load").rows() == []


def test_a_game_in_which_only_the_computer_has_moved_makes_no_save(user):
    assert user.start(black_seat="computer").wait().now.ply == 1
    assert user.do("main_menu", "load").rows() == []


def test_restart_returns_to_the_start_after_a_regret_and_a_new_run(launch):
    user = launch().do("classics", "choose", "next", "next", "play_from_here")
    start = user.moves
    user.do("regret", "yes").click("a1 a2").app.close()
    user = launch().do("continue", "restart", "yes")
    assert (user.moves, user.now.live.state.aids) == (start, {Aid.IMPORTED})


def test_a_rematch_of_a_game_that_was_played_on_counts(user):
    user.desktop.clipboard = "h8"
    user.do("paste", "last", "play_from_here").click(BLACK_WINS[3:]).do("again").click(BLACK_WINS)
    assert user.now.live.autosave.place == 1 and b"GBF" not in sgf.write(user.now.record())


def test_a_file_in_another_format_is_replaced_only_after_asking(user, tmp_path):
    path = tmp_path / "one.txt"
    path.write_text("Notes by the coach\n1. h8 {the centre} i9")
    save(user.open(path).do("last", "study").click("c3"), path).do("no")
    assert ("centre" in path.read_text(), user.now.unsaved) == (True, True)
    save(user, path).do("yes")
    assert path.read_text() == "h8 i9 c3\n"


def test_discard_asks_first(user):
    assert user.do("study").click("h8").do("discard", "no").moves == "h8"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_save_with_one_bad_point_goes_on_from_the_moves_before_it(launch, folder, encoding):
    (folder / "saves").mkdir(parents=True)
    (folder / "saves" / "a.sgf").write_text("(;GM[4]GBV[1];B[hh];W[ii];B[jj];W[z!];B[aa])", encoding=encoding)
    assert launch().do("continue").moves == "h8 i7 j6"


def test_one_damaged_game_among_kept_ones_costs_only_its_own_end(user, folder):
    (folder / "classics").mkdir(parents=True)
    (folder / "classics" / "three.sgf").write_text("\n".join(THREE).replace("W[gg]", "W[zz]"))
    user.do("classics").now.show("own")
    assert [row[0] for row in user.rows()] == list("ACE")


def test_a_draft_that_is_cut_off_keeps_its_whole_moves(launch, folder):
    comment(launch().do("study").click("h8"), "mine").app.close()
    (path,) = folder.glob("drafts/*.sgf")
    path.write_bytes(path.read_bytes()[:-2])
    user = launch().do("yes").wait()
    assert (user.now.comment(), "set aside" in user.app.notice()) == ("mine", True)
