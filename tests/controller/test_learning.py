"""The lessons, the path of puzzles and its stars."""

import re
from datetime import date, timedelta

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from gobang import i18n
from gobang.controller.coach import summary, verdicts
from gobang.controller.learn import marks, path, prizes
from gobang.controller.learn.lessons import LESSONS, SIZE
from gobang.controller.learn.stages import problem, shipped_texts, stages
from gobang.controller.play import hints, warning
from gobang.controller.story import epilogue, phrases
from gobang.controller.text import terms, wording
from gobang.engine.coach.stages import Motif, shipped_stages
from gobang.engine.core.engine import Engine
from gobang.model.board import SYMMETRIES, all_points
from gobang.model.renju import Foul
from gobang.model.rules import Rule, forbidden_points
from gobang.model.stars import Mark
from tests.helpers import BLACK, points, take_lesson


@pytest.fixture
def calendar(monkeypatch):
    class Calendar(date):
        now = date(2027, 1, 1)

        @classmethod
        def today(cls):
            return cls.now

    for module in (marks, path):
        monkeypatch.setattr(module, "date", Calendar)
    return Calendar


@pytest.fixture
def pass_a_day(calendar):
    return lambda: setattr(calendar, "now", calendar.now + timedelta(days=1))


def open_stage(user, theme, rule=Rule.FREESTYLE):
    """Open the first stage of a theme that has no lesson in it, and return its first puzzle."""
    themes = {task: stage.theme for stage in shipped_stages() for task in stage.texts}
    index, stage = next(each for each in enumerate(stages(rule)) if themes.get(each[1].tasks[0]) is theme)
    user.do("puzzles").act(lambda: user.now.choose_rule(rule)).act(user.now.tiles[index].choose)
    return problem(stage.tasks[0])


def solve(user, puzzle):
    for move in puzzle.solution[::2]:
        user.click(str(move.point)).wait()
    return user.now.source.stars()[user.now.source.index]


def miss(user, puzzle):
    corner = next(point for point in all_points(15) if point not in puzzle.stones)
    assert user.click(str(corner)).wait().now.message().text.startswith("Oops")
    return user


def marked(user):
    return set(user.now.scene().marked)


@pytest.mark.parametrize("is_second", [False, True])
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.id)
def test_every_move_that_a_lesson_accepts_is_right_by_the_engine(lesson, is_second):
    def has_forced_win(game):
        engine = Engine(SIZE, lesson.rule, 12)
        engine.load(game.history(), game.turn)
        return bool(engine.forced_win())

    def check(game, moves_left):
        free = [point for point in all_points(SIZE) if point not in game.stones and point not in game.forbidden()]
        right = [point for point in free if lesson.idea.is_right(game, point)]
        assert right
        for point in right:
            after = game.copy()
            after.play(point)
            if lesson.idea.is_done(after):
                assert after.outcome.winner is lesson.turn if lesson.idea.shapes else not has_forced_win(after)
                continue
            assert moves_left > 1
            was_overlooked = lesson.idea.is_overlooked and not game.turns
            for defence in [] if was_overlooked else set(free) - {point} - after.forbidden().keys():
                defended = after.copy()
                defended.play(defence)
                assert not defended.outcome and has_forced_win(defended), (point, defence)
            after.play(lesson.idea.reply(after))
            check(after, moves_left - 1)

    check(lesson.game(is_second), lesson.idea.moves)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.id)
def test_a_lesson_shows_its_idea_up_to_a_five_and_its_second_position_is_new(lesson):
    game = lesson.game()
    for move in lesson.demonstration():
        game.play(move.point)
    assert game.outcome.line
    assert lesson.game(is_second=True).setup not in [lesson.game().transformed(each).setup for each in SYMMETRIES]
    if lesson.id.startswith("foul"):
        (foul,) = forbidden_points(lesson.picture(), SIZE, lesson.rule, BLACK).values()
        assert foul.name == {"three": "DOUBLE_THREE", "four": "DOUBLE_FOUR", "more": "OVERLINE"}[lesson.id[5:]]


def test_a_lesson_is_shown_then_done_and_then_found(user):
    lesson = user.do("puzzles").press("Enter").now
    assert (lesson.scene().stones, len(user.wait().now.scene().five)) == ({}, 5)
    assert marked(user.press("Enter")) == set(points("g5"))
    assert user.click("a1").wait().click("g5").now.headline().title == "Right!"
    assert (marked(user.press("Enter")), lesson.solved) == (set(), False)
    assert user.click("e2").now.headline().detail == "★★★ All by yourself"


def test_each_of_the_first_stages_is_short_and_new_and_no_puzzle_is_lost():
    for rule in (Rule.FREESTYLE, Rule.RENJU):
        lessons = [lesson.id for lesson in LESSONS.values() if lesson.rule is rule]
        first = stages(rule)[: len(lessons)]
        assert [stage.tasks[0] for stage in first] == lessons and max(len(stage.tasks) for stage in first) == 3
        shipped = [task for stage in shipped_stages() if stage.rule is rule for task in stage.texts]
        assert sorted(task for stage in stages(rule) for task in stage.tasks) == sorted(lessons + shipped)
    earlier = "five gap four open-four three split four-three double-three foul-three foul-more trap"
    assert LESSONS.keys() >= set(earlier.split())


def test_a_stage_ends_with_its_stars_and_a_prize_and_leads_on(launch):
    user = take_lesson(launch().do("puzzles", "follow_path"))
    for task in stages(Rule.FREESTYLE)[0].tasks[1:]:
        solve(user.press("Enter"), problem(task))
    end = user.press("Enter").now
    assert (end.title(), end.stars, [prize.key for prize in end.won]) == ("Stage finished!", [3, 3, 3], ["jade"])
    assert user.do("prizes").pick("Jade stones").pick("Meadow board").app.brief_status.startswith("This one needs 30")
    assert user.do("back").press("Enter").now.title() == "Mind the gap"
    again = launch().do("puzzles")
    assert [tile.title for tile in again.now.tiles if tile.is_current] == ["Mind the gap"]
    assert (again.app.settings.stones, again.app.settings.theme) == ("jade", "light")


def test_every_prize_can_be_used_and_is_there_the_next_day(launch):
    user = launch()
    (ann,) = user.add_players("Ann")
    for task in list(shipped_texts())[:170]:
        user.app.store.progress.put_mark(ann, task, Mark(3))
    user.do("puzzles").pick("Ann").do("prizes")
    for prize in prizes.PRIZES:
        user.pick(prize.title)
    user.app.close()
    again = launch().do("puzzles", "prizes")
    assert [tile.title for tile in again.now.tiles if tile.is_current] == ["Blossom board", "Golden stones", "Dragon"]
    assert again.app.notices == [] and again.do("background").app.settings.theme == "light"


def test_three_easy_puzzles_in_a_row_offer_a_skip(user):
    solve(user, open_stage(user, Motif.FIVE))
    for task in user.now.source.tasks[1:3]:
        assert not user.can("skip_ahead")
        solve(user.press("Enter"), problem(task))
    assert "Make five" not in user.do("skip_ahead").now.subtitle()


def test_a_wrong_try_shows_one_reply_and_goes_back_and_hints_mark_the_board(user):
    puzzle = open_stage(user, Motif.FOUR_THREE)
    corner = next(point for point in all_points(15) if point not in puzzle.stones)
    user.click(str(corner)).until(lambda: user.now.scene().badges)
    assert len(user.now.scene().stones) == len(puzzle.stones) + 2
    assert user.wait().now.scene().stones == puzzle.stones
    stones = marked(user.do("clue").wait())
    assert len(stones) >= 5 and {puzzle.stones[point] for point in stones} == {puzzle.turn}
    assert marked(user.do("clue")) == {puzzle.solution[0].point}


@pytest.mark.parametrize(("misses", "clues", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 1), (1, 1, 1), (0, 2, 0)])
def test_stars_tell_how_much_help_there_was(user, misses, clues, stars):
    puzzle = open_stage(user, Motif.OPEN_FOUR)
    if misses:
        miss(user, puzzle)
    for _ in range(clues):
        user.do("clue").wait()
    assert solve(user, puzzle) == stars
    assert user.do("back").now.total_stars == stars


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
    assert user.do("back").now.total_stars == 3
    assert user.do("who").pick("Bo").now.total_stars == 0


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
    puzzle = open_stage(user, Motif.TRAP, Rule.RENJU)
    for move in puzzle.solution[:-1:2]:
        user.click(str(move.point)).wait()
    assert user.now.message().text == "Black may not block: the red cross is a forbidden point. Make five!"
    assert puzzle.solution[-1].point in user.now.scene().forbidden


JARGON = {  # The words that only a player of the game knows.
    "en": r"\b(three|four|twos|open|closed|forbidden|foul|overline|threat|trap|quiet|sure win|forc)",
    "zh": "[活眠冲禁杀]|三三|四|长连|必胜|威胁|陷阱|平稳",
}


@pytest.mark.parametrize("language", JARGON)
@pytest.mark.parametrize("module", [phrases, hints, warning, verdicts, summary, epilogue])
def test_every_term_of_a_caption_a_hint_or_a_review_has_its_lesson(language, module):
    i18n.set_language(language)
    found = extract_from_file("python", module.__file__, keywords=DEFAULT_KEYWORDS)
    texts = [i18n._(text) for _line, text, _comments, _context in found if isinstance(text, str)]
    for text in [*texts, *map(wording.foul, Foul)]:
        text = re.sub(r"{\w+}|opening", "", text)
        assert all(terms.lesson_of(term) in LESSONS for term in terms.pattern().findall(text))
        assert not re.search(JARGON[language], terms.pattern().sub("", text), re.IGNORECASE), text


def test_a_term_is_explained_and_a_key_returns_or_its_lesson_is_taken(user):
    replay = user.do("classics", "choose", "next").now
    assert user.act(lambda: user.app.go("explain", "closed-three")).now.title() == "The closed three"
    assert user.press("Enter").now is replay and replay.ply == 1
    user.act(lambda: user.app.go("explain", "two")).do("take_lesson")
    assert take_lesson(user).press("Enter", "Esc").now is replay
