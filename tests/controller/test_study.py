import threading
import zlib
from xml.etree import ElementTree

import pytest

from gobang.controller.study.editing import Tool
from gobang.model.match_state import Aid
from gobang.model.record import Line
from gobang.persistence import records
from tests.helpers import BLACK, BLACK_WINS, names, read_records, stones

TREE = "(;PB[A]XY[kept];B[hh]C[first](;W[ii];B[gg])(;W[hi]C[other]LB[aa:x];B[ih]))"


@pytest.fixture
def tree(user, tmp_path):
    (tmp_path / "tree.sgf").write_text(TREE)
    return user.open(tmp_path / "tree.sgf")


def labels(user):
    return {str(point): text for point, text in user.now.scene().labels.items()}


def save(user, path):
    user.desktop.path = path
    return user.do("save_as")


def test_variations_are_marked_and_enter_follows_the_current_line(tree):
    tree.press("Enter")
    assert (labels(tree), names(tree.now.scene().marked), tree.now.comment()) == ({"i7": "A", "h7": "B"}, "i7", "first")
    assert (tree.press("↓", "Enter").moves, labels(tree), tree.now.comment()) == ("h8 h7", {"a15": "x"}, "other")
    assert tree.press("Enter").now.message_text() == "This variation ends here."
    assert tree.press("Home", "Enter").click("i7").press("Enter").moves == "h8 i7 g9"


def test_a_turned_board_shows_and_takes_turned_points(tree):
    assert tree.press("End").do("rotate").moves == "h8 g7 i9"
    assert tree.do("mirror", "first", "next").click("i8").moves == "h8 i8"
    assert tree.do("play_from_here").moves == "h8 i8"


def test_edits_are_saved_and_the_original_stays(tree, tmp_path):
    tree.do("next", "study").click("a1 a2").do("promote").now.write_comment("mine ]😀")
    tree.do("first", "next").click("i7").do("prune")
    record = read_records(save(tree, tmp_path / "new.sgf").desktop.path)[0]
    line = Line(record)
    assert (names(line.moves), line.comment(3), names(line.variations(1))) == ("h8 a1 a2", "mine ]😀", "a1 h7")
    assert (record.root.properties["XY"], (tmp_path / "tree.sgf").read_text()) == (["kept"], TREE)
    assert tree.do("back").now.is_main_menu


def test_every_edit_can_be_undone(tree):
    before = tree.do("copy").desktop.clipboard
    tree.do("next", "study").click("h7").do("promote", "prune").click("b2").now.write_comment("x")
    tree.do("previous", "tool").click("c3 c4")
    while tree.can("undo"):
        tree.do("undo")
    assert (tree.do("copy").desktop.clipboard, tree.now.unsaved) == (before, False)


def test_a_position_is_set_up_on_an_empty_board(user, tmp_path):
    user.do("study")
    for tool, where in ((Tool.BLACK, "h8 i8 j8 j8"), (Tool.WHITE, "a1 a2"), (Tool.ERASE, "a2")):
        user.now.choose_tool(tool)
        user.click(where)
    assert save(user, tmp_path / "setup.sgf").do("main_menu").open(user.desktop.path).now.scene().stones == stones(
        "h8 i8", "a1"
    )


@pytest.mark.parametrize("leave", ["back", "main_menu", "new", "load", "exit", "help exit", "play_from_here"])
def test_unsaved_edits_are_never_dropped_silently(tree, leave):
    tree.do("study").click("a1").do(*leave.split())
    assert (tree.now.question().text[:24], tree.app.running) == ("Your edits are not saved", True)
    assert tree.press("Esc").moves == "a1" and tree.now.unsaved
    tree.do(*leave.split(), "no")
    assert tree.now.screen != "replay" or not tree.app.running


def test_a_format_that_loses_edits_says_so_and_does_not_count_as_saved(tree, tmp_path):
    save(tree.do("study").click("a1"), tmp_path / "moves.pos")
    assert tree.app.notice().startswith("A .pos file cannot hold: the variations") and tree.now.unsaved


def test_copy_and_paste(user):
    assert user.do("new").click("h8 i9").do("copy_moves").desktop.clipboard == "h8 i9"
    assert user.do("copy", "paste", "last").moves == "h8 i9"
    user.desktop.clipboard = "hello"
    assert (user.do("paste").moves, user.app.notice()[:25]) == ("h8 i9", "No game could be read fro")


def test_a_folder_is_a_list_that_sorts_and_searches_and_one_bad_file_costs_only_itself(user, tmp_path):
    games = {
        "a.sgf": "(;PB[Zed]EV[Cup];B[hh];W[hg];B[ig])",
        "b.sgf": "(;PB[Amy];B[hh])",
        "c.txt": "h8 i9 i7",
        "d.sgf": "(;B[",
    }
    user.desktop.path = tmp_path / "games"
    user.desktop.path.mkdir()
    for name, text in games.items():
        (user.desktop.path / name).write_text(text)
    assert "d.sgf" in user.do("folder").wait().app.notice()
    assert [row[0] for row in user.do("sort").rows()] == ["Amy", "Zed", ""]
    for query, found in (("cup", "Zed"), ("花月", "Zed"), ("hogetsu", "")):
        user.now.search(query)
        assert [row[0] for row in user.rows()] == [found]


def test_another_encoding_can_be_chosen(user, tmp_path):
    (tmp_path / "a.sgf").write_bytes("(;PB[陳];B[hh])".encode("big5"))
    seen = [user.open(tmp_path / "a.sgf").do("next").now.name(BLACK)] + [
        user.do("encoding").now.name(BLACK) for _ in range(8)
    ]
    assert "陳" in seen and len(set(seen)) > 3 and user.moves == "h8"


def test_a_long_read_shows_progress_and_can_be_cancelled(user, tmp_path, monkeypatch):
    ended = threading.Event()

    def endless(path, encoding, progress, rule):
        try:
            while not ended.wait(0.001):
                progress(0.4)
        finally:
            ended.set()

    monkeypatch.setattr(records, "read_collection", endless)
    user.desktop.path = tmp_path / "big.rif"
    assert user.do("new").click("h8").do("open").now.status() == "Reading big.rif: 40%"
    assert (user.press("Esc").moves, ended.wait(20)) == ("h8", True)


def test_pictures_have_the_stones_and_their_numbers(user, tmp_path):
    user.do("new").click(BLACK_WINS)
    for name in ("a.svg", "a.png"):
        user.desktop.path = tmp_path / name
        user.do("picture")
    texts = [element.text for element in ElementTree.parse(tmp_path / "a.svg").iter() if element.get("fill") == "#fff"]
    assert texts == list("13579")
    data = (tmp_path / "a.png").read_bytes()
    side, pixels = int.from_bytes(data[16:20], "big"), zlib.decompress(data[41:-16])
    around_h8 = [pixels[(side // 2 + dy) * (4 * side + 1) + 1 + 4 * (side // 2)] for dy in (0, 14)]
    assert around_h8[0] > 200 > 60 > around_h8[1]  # the white stroke of a 1 on a black stone


def test_guess_the_move(user):
    user.do("classics").now.search("sakamoto")
    user.do("choose", "drill", "no").click("g9")
    assert (user.now.message_text(), user.now.ply) == ("Right! Where did White play next?", 5)
    assert user.click("a1").now.message_text().startswith("You chose a1, but j8 was played.")
    assert user.click("g11 a1 a1 a1 a1 h12").now.message_text().endswith("You found 3 of 8: 38%.")


def test_help_that_lies_behind_the_edits_does_not_close_them(user):
    assert user.do("help", "study").click("a1").do("help", "back").moves == "a1"
    assert user.do("back").now.question().text.startswith("Your edits")


def test_esc_leaves_the_choice_of_a_side(tree):
    assert (tree.do("drill").press("Esc").now.screen, tree.now.question()) == ("replay", None)


def test_restart_returns_to_the_position_that_was_played_on_from(tree):
    assert tree.do("next", "play_from_here").click("a1").do("restart", "yes").moves == "h8"
    assert tree.now.live.state.aids == {Aid.IMPORTED}


def test_the_switches_keep_the_variation_and_the_turn_of_the_board(tree):
    tree.press("Enter", "↓", "End").do("rotate")
    assert tree.moves == tree.do("review").wait().do("study").moves == "h8 g8 h7"


def test_guessing_keeps_the_turn_of_the_board(user):
    moves = user.do("classics", "choose", "rotate", "last").moves.split()
    assert user.do("drill", "no").moves.split() == moves[: user.now.ply]
    assert user.click(moves[user.now.ply]).now.status() == "1 of 1 right"


def test_a_rule_that_is_assumed_says_so_and_can_be_set(user, tmp_path):
    user.desktop.clipboard = "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8"
    assert "Freestyle (assumed)" in user.do("paste", "last").now.subtitle()
    assert user.do("renju").now.message_text().startswith("Black played a forbidden point.")
    assert "assumed" not in user.now.subtitle()
    assert user.do("study", "rule").now.unsaved and user.do("undo").now.cursor.line.record.rule.value == "renju"


@pytest.mark.parametrize("moves", ["h8 i9 j7 pass k6", "pass h8 i9"])
def test_copied_moves_keep_their_colours(user, moves):
    user.desktop.clipboard = moves
    assert user.do("paste", "last", "copy_moves").desktop.clipboard == moves
