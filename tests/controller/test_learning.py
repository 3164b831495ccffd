"""The lessons, the path of puzzles and its stars."""

from datetime import date, timedelta

import pytest

from gobang.controller.learn import course, path
from gobang.controller.learn.lessons import LESSONS
from gobang.engine.coach.stages import Motif, shipped_stages
from gobang.engine.core.engine import Engine
from gobang.model import threats
from gobang.model.board import Move, all_points
from gobang.model.game import Game
from gobang.model.rules import Rule, forbidden_points
from tests.helpers import names


@pytest.fixture
def calendar(monkeypatch):
    class Calendar(date):
        now = date(2027, 1, 1)

        @classmethod
        def today(cls):
            return cls.now

    for module in (course, path):
        monkeypatch.setattr(module, "date", Calendar)
    return Calendar


@pytest.fixture
def pass_a_day(calendar):
    return lambda: setattr(calendar, "now", calendar.now + timedelta(days=1))


def open_stage(user, theme):
    """Returns its first puzzle."""
    index, stage = next((index, stage) for index, stage in enumerate(shipped_stages(), 1) if stage.theme is theme)
    user.do("puzzles").act(user.now.tiles[index].choose)
    return stage.puzzle(next(iter(stage.texts)))


def solve(user, puzzle):
    for move in puzzle.solution[::2]:
        user.click(str(move.point)).wait()
    return user.now.source.stars()[user.now.source.index]


def miss(user, puzzle):
    corner = next(point for point in all_points(15) if point not in puzzle.stones)
    assert str(corner) in user.click(str(corner)).wait().now.message_text()
    return user.press("Enter")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_lessons_answers_are_right_and_complete(lesson):
    def after(point):
        return Game(15, lesson.rule, [point], lesson.stones, lesson.turn)

    def danger(stones):
        return any(find(stones, 15, lesson.rule, lesson.turn.other) for find in (threats.fours, threats.open_threes))

    fouls = forbidden_points(lesson.stones, 15, lesson.rule, lesson.turn)
    empty = [point for point in all_points(15) if point not in lesson.stones]
    if fouls:
        assert set(lesson.answers) == set(fouls)
    elif danger(lesson.stones) and lesson.id in ("four", "three", "split"):
        assert set(lesson.answers) == {point for point in empty if not danger(after(point).stones)}
    else:
        engine = Engine(15, lesson.rule, 12)
        engine.load([Move(colour, point) for point, colour in lesson.stones.items()], lesson.turn)
        assert engine.forced_win()[0] in lesson.answers


def test_a_newcomer_goes_through_the_lessons_and_on_to_the_first_stage(launch):
    user = launch().do("puzzles").press("Enter").click("a1")
    assert user.now.message_text() == "Not a1. Look again. You are Black. Make five in a row."
    for lesson in (each for each in LESSONS if each.rule is Rule.FREESTYLE):
        assert user.click(names(lesson.answers[-1:])).now.message_text().startswith("Right!")
        user.press("Enter")
    for each in (user, launch().do("puzzles")):
        assert [tile.title for tile in each.now.tiles if tile.is_current] == ["Make five"]


def test_a_wrong_try_is_refuted_and_hints_come_in_steps(user):
    puzzle = open_stage(user, Motif.FOUR_THREE)
    clues = [miss(user, puzzle).do("clue").wait().now.message_text()] + [
        user.do("clue").now.message_text() for _ in range(2)
    ]
    first = puzzle.solution[0].point
    assert clues[1:] == [f"It is in column {str(first)[0]}.", f"Play {first}."] and str(first) not in clues[0]


@pytest.mark.parametrize(("misses", "clues", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 1), (1, 2, 1), (0, 3, 0)])
def test_stars_tell_how_much_help_there_was(user, misses, clues, stars):
    puzzle = open_stage(user, Motif.OPEN_FOUR)
    if misses:
        miss(user, puzzle)
    for _ in range(clues):
        user.do("clue").wait()
    assert solve(user, puzzle) == stars
    assert user.do("back").now.status().startswith(f"{min(stars, 1)} of ")


def test_a_failed_puzzle_comes_back_the_next_day_and_only_then_earns_three_stars(launch, pass_a_day):
    user = launch()
    puzzle = open_stage(user, Motif.FIVE)
    miss(user, puzzle).do("back")
    assert not user.can("revise")
    open_stage(user, Motif.FIVE)
    assert solve(user.do("previous_task"), puzzle) == 1
    pass_a_day()
    user = launch().do("puzzles", "revise")
    assert solve(user, puzzle) == 3
    assert not user.do("back").can("revise")


def test_each_child_has_their_own_stars(user):
    user.add_players("Ann", "Bo")
    user.do("puzzles").pick("Ann")
    solve(user, open_stage(user, Motif.FIVE))
    assert user.do("back").now.status().endswith("Stars: 3")
    assert user.do("who").pick("Bo").now.status().endswith("Stars: 0")


def test_the_puzzle_of_the_day_lasts_a_day(user, pass_a_day):
    today, again = (user.do("puzzles", "daily").now.scene().stones for _ in range(2))
    pass_a_day()
    assert today == again != user.do("puzzles", "daily").now.scene().stones


@pytest.mark.parametrize(("failed", "back"), [(2099, 2027), (2027, 2000), (2000, 2027), (2000, 2000)])
def test_a_wrong_date_strands_no_puzzle(launch, calendar, failed, back):
    calendar.now = date(failed, 1, 1)
    user = launch()
    puzzle = open_stage(user, Motif.FIVE)
    assert not miss(user, puzzle).do("back").can("revise")
    user.app.close()
    calendar.now = date(back, 1, 1)
    assert solve(launch().do("puzzles", "revise"), puzzle) == 3


def test_a_puzzle_says_when_the_block_is_forbidden(user):
    stage = next(stage for stage in shipped_stages() if stage.theme is Motif.TRAP)
    puzzle = stage.puzzle(next(iter(stage.texts)))
    tiles = user.do("puzzles").act(lambda: user.now.choose_rule(Rule.RENJU)).now.tiles
    user.act(tiles[[each.tasks for each in path.stages(Rule.RENJU)].index(list(stage.texts))].choose)
    for move in puzzle.solution[:-1:2]:
        user.click(str(move.point)).wait()
    five = puzzle.solution[-1].point
    assert user.now.message_text() == f"Black cannot block at {five}: that point is forbidden. Make five now."
