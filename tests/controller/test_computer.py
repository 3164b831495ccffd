import sys

import pytest

from gobang.engine.players import outside
from gobang.model.actions import Ask, Choose, Flag, OfferKind, Place, Resign
from gobang.model.board import Point
from gobang.model.seats import ENGINE
from tests.helpers import BLACK, WHITE, names

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in engine is a script")


def against(user, level, **choices):
    return user.start(white_seat="computer", level=level, **choices)


def win_by_hints(user):
    while not user.now.live.game.outcome:
        user.do("hint").wait().click(str(user.now.live.hints.hint.point)).wait()


def win_with_rows(user):
    """Level 1 overlooks one of these sooner or later."""
    while not (outcome := user.now.live.game.outcome) or outcome.winner is WHITE:
        if outcome:
            against(user, 1)
        free = (Point(x, y) for y in (7, 3, 11) for x in range(4, 11) if Point(x, y) not in user.now.live.game.stones)
        user.click(str(next(free))).wait()


def tables(user):
    user.do("leaderboard")
    return [table for table in user.now.tabs() if user.now.show(table) or user.rows()]


def test_the_computer_answers_and_then_all_is_idle(user):
    assert against(user, 3).click("h8").now.status() == "Club player is thinking"
    assert (user.click("a1").wait().now.ply, user.now.turn(), user.app.wait_time()) == (2, BLACK, None)


def test_it_can_be_black_and_continues_from_a_save(launch):
    launch().start(black_seat="computer", level=1).wait().click("a1").app.close()
    user = launch().do("continue").wait()
    assert (user.moves.split()[:2], user.now.ply, user.now.name(BLACK)) == (["h8", "a1"], 3, "Sprout (computer)")


def test_two_computers_play_to_the_end_and_earn_no_place(user):
    assert against(user, 1, black_seat="computer").wait().now.live.game.outcome
    assert tables(user) == []


def test_a_regret_is_always_allowed_and_returns_to_before_my_move(user):
    assert against(user, 2).click("h8").wait().click("a1").wait().do("regret").now.ply == 2


def test_it_refuses_an_early_draw(user):
    assert (
        against(user, 2).click("h8").wait().do("draw").now.message_text()
        == "Pupil (computer) (White) does not want a draw."
    )


@pytest.mark.parametrize(
    ("commands", "ply"), [("regret", 2), ("resign yes", 3), ("new", 0), ("hurry", 4), ("restart yes", 0)]
)
def test_commands_work_during_a_search_that_would_take_ten_minutes(user, commands, ply):
    against(user, 6, seconds=600).click("h8").wait().click("l12")
    assert user.do(*commands.split()).wait().now.ply == ply


def test_a_win_enters_its_levels_table_unless_it_had_help(user):
    win_with_rows(against(user, 1))
    last = names(user.now.turns[-1:])
    assert (user.now.live.autosave.place, tables(user)) == (1, ["computer:1"])
    assert user.do("back", "regret").click(last).now.live.game.outcome
    assert tables(user) == []


def test_a_hint_is_shown_with_its_reason_and_costs_the_place(user):
    user.do("new").click("h8 h9 i8 i9 j8 a1").do("hint").wait()
    assert user.now.message_text() == f"Try {names(user.now.scene().marked)}: it wins in 2."
    win_by_hints(user)
    assert (user.now.scene().marked, tables(user)) == (set(), [])


def with_engine(user, tmp_path, on_move, **choices):
    path = user.desktop.path = tmp_path / "pbrain-stand in"
    lines = ["import sys", "for line in sys.stdin:", "  if line.startswith('START'): print('OK', flush=True)"]
    lines += ["  if line.startswith('INFO'): print(line.strip(), file=open('told', 'a'), flush=True)"]
    lines += [f"  if line.startswith(('DONE', 'TURN')): {on_move}; sys.stdout.flush()"]
    path.write_text("\n".join([f"#!{sys.executable}", *lines]))
    path.chmod(0o755)
    user.do("options").choose(**choices).now.choose("white_seat", ENGINE)
    return user.do("start")


@posix_only
def test_an_outside_engine_takes_a_seat(user, tmp_path):
    with_engine(user, tmp_path, "print('MESSAGE hello\\r0,0' if 'DONE' in line else '1,0', end='\\r')")
    assert user.click("h8").wait().click("h9").wait().moves == "h8 a15 h9 b15"
    assert user.do("regret").click("h10").wait().app.notice().startswith("The engine played “a15”")


@posix_only
@pytest.mark.parametrize(
    ("on_move", "message"),
    [
        ("pass", "The engine does not answer."),
        ("sys.exit()", "The engine has stopped running."),
        ("print('7,7')", "The engine played “h8”, which is not allowed."),
        ("print('99,1')", "The engine played “99,1”, which is not allowed."),
        ("print('ERROR no')", "The engine says “ERROR no”."),
    ],
)
def test_an_engine_that_fails_gives_a_message_and_the_game_is_kept(user, tmp_path, monkeypatch, on_move, message):
    if on_move == "pass":
        monkeypatch.setattr(outside, "GRACE", -5.5)
    with_engine(user, tmp_path, on_move).click("h8").wait()
    assert (user.app.notice().startswith(message), user.moves, user.can("hurry")) == (True, "h8", True)
    assert user.do("main_menu", "continue").moves == "h8"


def test_an_engine_that_is_gone(user, tmp_path):
    user.start(black_seat="engine", engine=str(tmp_path / "missing")).wait()
    assert user.app.notice().startswith("The engine could not be started")


@posix_only
@pytest.mark.parametrize(
    ("clock", "turn", "match", "left"),
    [("15/move", 12_000, 0, 15_000), ("60+0", 3000, 60_000, 60_000), ("", 30_000, 0, 2**31 - 1)],
)
def test_an_outside_engine_is_told_of_its_clock(user, tmp_path, clock, turn, match, left):
    user.app.change_settings(seconds=30)
    with_engine(user, tmp_path, "print('0,0')", clock=clock, seconds=30).click("h8")
    user.until(lambda: user.now.live.seats[WHITE]._job.done)
    told = {key: int(value) for _, key, value in map(str.split, (tmp_path / "told").read_text().splitlines())}
    assert (told["timeout_turn"], told["timeout_match"], told["time_left"]) == (turn, match, left)


def test_actions_are_distinct_true_and_hashable():
    def actions():
        return [Resign(), Flag(), Choose(None), Choose(BLACK), Place(Point(0, 0)), Ask(OfferKind.DRAW)]

    assert all(actions()) and actions() == actions() and len({*actions(), *actions(), (), (None,)}) == 8


def test_a_seat_can_resign(user):
    against(user, 1).now.live.seats[WHITE].action = lambda match, colour: Resign()
    assert user.click("h8").now.live.game.outcome.winner is BLACK
