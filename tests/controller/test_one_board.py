"""The switches of a replay, moves that are only tried, twins, the tree, searching and merging."""

import pytest

from gobang.formats import registry, sgf
from gobang.model.board import Point
from gobang.model.record import Line
from tests.helpers import BLACK_WINS, CORPUS, names, needs_corpus

# h8 h9 j9 g10 i9 goes on with k9 and g9. After h8 h9 i9 there is only g10.
LIBRARY = "(;B[hh];W[hg](;B[jg];W[gf];B[ig]C[Known]LB[kg:a](;W[kg]HO[1];B[ff])(;W[gg]C[Weak move]))(;B[ig];W[gf]))"
RESIGNED = "(;PB[Ann]RE[B+R];B[hh];W[hg];B[ig];W[gi])"


def pasted(user, text):
    user.desktop.clipboard = text
    return user.do("paste")


def labels(user):
    return {str(point): text for point, text in user.wait().now.scene().labels.items()}


def stones_on_board(user):
    return names(sorted(user.now.scene().stones))


def test_a_classic_opens_with_captions_alone_and_ignores_a_stray_click(user):
    replay = user.do("classics", "choose").click("a1").now
    assert (replay.is_narrated(), replay.switches_on(), replay.shows_tree, replay.ply) == (True, set(), False, 0)


def test_the_position_stays_and_enter_steps_whatever_is_switched(user):
    replay = user.do("classics", "choose").now
    for ply, switch in enumerate(["review", "analysis", "study", "tree", "review", "captions", "captions"], 1):
        assert (user.do(switch).press("Enter").now, replay.ply) == (replay, ply)
    assert replay.switches_on() == set()


def test_each_switch_gives_its_own_keys_their_meaning(user):
    replay = user.do("classics", "choose", "next").now
    assert not user.press("F3").now.is_narrated() and user.press("F3").now.is_narrated()
    assert user.press("Ctrl+F2", "F2").now.tool().name == "BLACK" and not user.app.settings.spoilers
    assert user.press("Ctrl+H").now.switches_on() == {"study", "analysis"}
    assert user.press("Ctrl+F2", "Ctrl+W", "→").now is replay and replay.ply == 2


def test_tried_moves_change_nothing_and_leave_with_a_step_back(user):
    before = sgf.write(pasted(user, RESIGNED).now.record())
    user.do("last", "analysis").click("a1 a2").do("study")
    assert (user.moves, user.now.unsaved, sgf.write(user.now.record())) == ("h8 h9 i9 g7 a1 a2", False, before)
    assert names(user.do("previous", "previous").now.turns) == "h8 h9 i9 g7"


def test_a_comment_keeps_the_tried_moves_as_a_variation_and_the_main_line_stays(user):
    pasted(user, RESIGNED).do("last", "analysis").click("a1 a2").do("study").now.write_comment("Mine")
    line = Line(sgf.read(sgf.write(user.now.record()))[0])
    assert (names(line.moves), names(line.variations(4))) == ("h8 h9 i9 g7", "a1")
    assert (user.moves, user.now.comment(), user.now.scene().imagined) == ("h8 h9 i9 g7 a1 a2", "Mine", set())


def test_edits_stay_unsaved_when_edit_is_turned_off(user):
    pasted(user, RESIGNED).do("study").click("a1").do("study", "back")
    assert user.now.question().text.startswith("Your edits are not saved")


def test_edits_to_a_found_game_are_not_closed_unasked_by_another_search(user):
    user.do("classics", "choose", "next", "find_position").wait().do("found_games", "choose", "study").click("a1").do(
        "previous"
    )
    assert user.do("find_position").wait().do("found_games").now.question().text.startswith("Your edits")


def test_redo_brings_back_every_edit_and_a_new_edit_ends_it(user):
    user.do("study").click("h8 h9").now.write_comment("a")
    user.now.write_comment("ab")
    edited = sgf.write(user.do("tool").click("a1").now.record())
    assert not user.do(*["undo"] * 4).now.unsaved
    assert sgf.write(user.press(*["Ctrl+Y"] * 4).now.record()) == edited
    assert not user.do("undo").click("b1").can("redo")


def test_discard_returns_to_what_was_saved_though_that_was_undone(user, tmp_path):
    user.desktop.path = tmp_path / "a.sgf"
    user.do("study").click("h8 h9").do("save_as", "undo", "discard", "yes")
    assert (names(user.now.turns), user.now.unsaved) == ("h8 h9", False)


def test_a_foul_is_named_while_editing(user):
    user.do("study", "renju").click("h8 a1 i8 a3 j9 a5 j10 a7 j8")
    assert user.now.message().text == "j8 is forbidden to Black: double three."


def test_the_authors_letters_come_first(user):
    pasted(user, "(;B[hh]LB[aa:A][ii:b]TR[hh](;W[hg])(;W[ii])(;W[ig]))").do("next")
    assert labels(user) == {"a15": "A", "i7": "b", "h8": "△", "h9": "C", "i9": "D"}


def test_another_order_leads_into_the_known_line_without_an_edit(user):
    pasted(user, LIBRARY).click("h8 h9 i9 g10 j9")
    assert (user.moves, user.now.unsaved, user.now.comment()) == ("h8 h9 j9 g10 i9", False, "Known")


def test_a_mirrored_order_is_offered_the_right_way_round(user):
    pasted(user, LIBRARY).click("h8 i8 i7 j9 i6")  # The same shape, a quarter turn on.
    assert (stones_on_board(user), labels(user)) == ("h8 i6 i7 i8 j9", {"i5": "a", "i9": "B"})
    assert user.press("Enter").now.scene().last == Point.parse("i5")


def test_a_dead_twin_shows_what_the_other_has_and_enter_goes_on_there(user):
    pasted(user, LIBRARY.replace("W[gf]))", "W[gf];B[jg]))")).click("h8 h9 i9 g10 j9")
    assert (labels(user), user.now.comment()) == ({"k9": "a", "g9": "B"}, "Known")
    assert "in 1 other place" in user.now.status()
    assert user.press("Enter").moves == "h8 h9 j9 g10 i9 k9"


def test_while_editing_a_new_order_is_added_and_what_follows_goes_to_the_known_line(user):
    pasted(user, LIBRARY).do("study").click("h8 h9 i9 g10 j9 a1")
    assert user.moves == "h8 h9 j9 g10 i9 a1"
    assert user.do("study", "first").click("h8 h9 i9 g10").press("Enter").moves == "h8 h9 i9 g10 j9"


@needs_corpus
def test_a_twin_is_recognised_in_a_real_library(user):
    user.open(CORPUS / "records" / "lib" / "587_Allrenjuopenings.lib").click("h8 h9 j9 g10 i9")
    known = user.now.comment(), user.press("End").moves
    assert (user.do("first").click("h8 h9 i9 g10 j9").wait().now.comment(), user.press("Enter", "End").moves) == known


def cells(user):
    return {(cell.column, cell.row): cell for cell in user.now.tree_view(range(20), range(-5, 5)).cells}


@pytest.mark.parametrize("extension", [".sgf", ".lib"])
def test_the_tree_has_the_line_its_forks_comments_and_marks(user, tmp_path, extension):
    path = tmp_path / f"a{extension}"
    path.write_bytes(registry.write(sgf.read(LIBRARY.encode()), extension)[0])
    tree = cells(user.open(path))
    assert user.now.shows_tree
    assert [tree[column, 0].text for column in range(1, 8)] == ["h8", "h9", "j9", "g10", "i9", "k9", "f10"]
    assert {place: cell.text for place, cell in tree.items() if place[1]} == {(3, 1): "i9", (4, 1): "g10", (6, 1): "g9"}
    assert [place for place, cell in tree.items() if cell.has_comment] == [(5, 0), (6, 1)]
    assert [place for place, cell in tree.items() if cell.is_marked] == [(6, 0)]
    user.act(lambda: user.now.go_to_cell(4, 1))
    assert (user.moves, cells(user)[3, -1].text) == ("h8 h9 i9 g10", "j9")


def test_a_side_line_that_has_no_room_says_that_it_goes_on(user):
    tree = cells(pasted(user, "(;B[hh](;W[hg](;B[ig])(;B[aa]))(;W[ig];B[bb]))"))
    assert (tree[2, 1].goes_on, tree[3, 1].text, tree[3, 1].starts_a_side_line) == (True, "a15", True)


@pytest.mark.parametrize("extension", [".sgf", ".lib"])
def test_comments_are_found_in_either_case_and_opened(user, tmp_path, extension):
    path = tmp_path / f"a{extension}"
    path.write_bytes(registry.write(sgf.read(LIBRARY.encode()), extension)[0])
    assert user.open(path).press("/").reply("WEAK").rows() == [("6", "Weak move")]
    assert user.press("Enter").moves == "h8 h9 j9 g10 i9 g9"
    assert user.press("/").reply("strong").app.brief_status == "No comment holds “strong”."


def merged(user, tmp_path, text):
    user.desktop.path = tmp_path / "other.sgf"
    user.desktop.path.write_text(text)
    return user.do("merge_file").wait()


def test_a_turned_game_in_another_order_joins_the_library_and_both_comments_stay(user, tmp_path):
    before = sgf.write(pasted(user, LIBRARY).now.record())
    game = "(;PB[Ann]PW[Bo]RE[B+];B[hh];W[ih];B[ii];W[jg];B[ij]C[Seen in a game];W[ik];B[aa])"
    merged(user, tmp_path, game).click("h8 h9 j9 g10 i9")
    assert user.now.comment() == "Known\nSeen in a game"
    assert names(user.click("k9").now.cursor.line.variations(6)) == "f10 a1"
    assert user.click("a1").now.comment() == "Ann – Bo · Black won"
    once = sgf.write(user.now.record())
    assert sgf.write(merged(user, tmp_path, game).now.record()) == once
    assert sgf.write(user.do("undo").now.record()) == before


def test_a_merge_leaves_a_games_main_line_alone(user, tmp_path):
    merged(pasted(user, RESIGNED), tmp_path, "(;B[hh];W[hg];B[ig];W[gi];B[aa])")
    assert (names(Line(user.now.record()).moves), user.now.unsaved) == ("h8 h9 i9 g7", True)


def test_a_file_with_another_board_is_refused_whole(user, tmp_path):
    merged(pasted(user, BLACK_WINS), tmp_path, "(;B[aa])(;SZ[19];B[bb])")
    assert "a game on 19 lines" in user.app.notice()
    assert (user.now.unsaved, len(user.now.record().root.children)) == (False, 1)
