"""A set of puzzles as a list: one that was opened from a file, or one that is kept in the data folder."""

from __future__ import annotations

from functools import partial
from typing import Callable, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.club import entries, making, printing
from gobang.controller.club.carrying import hand_in
from gobang.controller.club.entries import SetPuzzle
from gobang.controller.learn.course import Course
from gobang.controller.learn.homework import add_to_homework, is_sound_text, name_of
from gobang.controller.learn.marks import Marks
from gobang.controller.lists.file_games import FileGames
from gobang.controller.lists.game_list import Column, GameList
from gobang.controller.players import words as player_words
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.records.record_activity import rule_commands
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.waiting import READING, run_with_progress
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach.composer import Solutions, all_solutions
from gobang.engine.coach.puzzles import Puzzle
from gobang.formats.collection import Collection
from gobang.i18n import _, ngettext
from gobang.model.board import DEFAULT_SIZE
from gobang.model.rules import Rule
from gobang.model.stars import HINTED
from gobang.model.text import clean_name
from gobang.persistence.homework import HomeworkSet
from gobang.persistence.origin import Origin


def entries_of(kept: HomeworkSet) -> list[SetPuzzle]:
    """Return those of a kept set's puzzles that are sound."""
    texts = filter(is_sound_text, kept.puzzles)
    return [SetPuzzle.of(number, kept.puzzles[text], puzzles.parse(text)) for number, text in enumerate(texts, 1)]


def solve_listed_games(app: App) -> None:
    """Open the file whose games are listed in front as a set of puzzles."""
    listing = app.activity
    assert isinstance(listing, FileGames)
    open_as_puzzles(app, listing.games, listing.name, listing.file_origin)


def open_as_puzzles(app: App, games: Collection, title: str, origin: Origin) -> None:
    """Open a file's games as a set of puzzles. If none of them is a puzzle, list them as games."""

    def show(found: tuple[list[SetPuzzle], list[str]]) -> None:
        sound, faults = found
        if sound:
            name = clean_name(games.headers[0].info.event) or title
            folder = str(origin.path.absolute().parent) if origin.path else ""
            texts = {puzzles.to_text(entry.puzzle): entry.title for entry in sound if entry.puzzle}
            if len(texts) == len(sound):  # Gobang made the set, so it is homework.
                app.store.homework.add_set(HomeworkSet("", name, texts, is_own=False, folder=folder))
            app.visit(OpenedSet(app, name, sound, folder, Answers(app, title, games, origin)))
        else:
            app.visit(FileGames(app, title, games, origin))
        for notice in wording.first_few(faults):
            app.notify(notice)

    run_with_progress(app, READING, title, partial(entries.read, games), show)


class Answers(FileGames):
    """The list of a set's answers: the games of its file, numbered as the puzzles are on the screen and on paper."""

    def __init__(self, app: App, title: str, games: Collection, origin: Origin) -> None:
        super().__init__(app, title, games, origin)
        self._numbers = entries.numbers_in(games)

    def columns(self) -> Sequence[Column]:
        return Column("#", 5), Column(_("Title"), 0)

    def cells(self, item: int) -> Sequence[str]:
        return str(self._numbers[item]), self.games.headers[item].info.title


class PuzzleSet(GameList[int]):
    """A list of puzzles to solve or print, with the stars that the current player has earned.

    Each item is an index into `entries`. No row or preview shows an answer.
    """

    help_topic = "club"
    searchable = False

    def __init__(self, app: App, name: str, found: list[SetPuzzle], folder: str = "") -> None:
        super().__init__(app)
        self._folder = folder
        self.name = name
        self.entries = found
        self._marks = Marks(app)

    def title(self) -> str:
        return self.name

    def columns(self) -> Sequence[Column]:
        return Column("#", 5), Column(_("Task"), 0), Column(_("Title"), 0), Column(_("Stars"), 7)

    def cells(self, item: int) -> Sequence[str]:
        entry = self.entries[item]
        return str(entry.number), entry.task(), entry.title, "★" * self._marks[entry.id].stars

    def preview(self) -> tuple[Scene, str]:
        if not self.shown:
            return Scene(DEFAULT_SIZE, {}), self._empty_text()
        entry = self.entries[self.index]
        size, rule, stones, _turn, _ending = entry.position
        solver = _("The stars go to: {name}").format(name=player_words.name(self._marks.player))
        terms = wording.terms(size, rule, entry.rule_is_assumed)
        return Scene(size, stones, labels=entry.remarks.labels), "\n".join([entry.task(), terms, solver])

    def status(self) -> str:
        count = ngettext("{count} puzzle", "{count} puzzles", len(self.shown)).format(count=len(self.shown))
        return wording.joined(count, _("Enter opens the chosen one") if self.shown else "")

    def has_record(self) -> bool:
        return False

    def record(self) -> None:
        return None

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            "who": self.app.link("who"),
            "print": Handler(self._ask_how_to_print, bool(self.shown)),
            "hand_in": Handler(partial(hand_in, self.app, self._folder)),
        }

    def label_of(self, command: str) -> str | None:
        return _("Who…") if command == "who" else None

    def keys(self) -> Mapping[str, str]:
        return {"print": "Ctrl+P", "who": "F5"}

    def open(self) -> None:
        _SetCourse(self.app, self, self._marks).open(self.index)

    def with_solutions(self, indices: Sequence[int], then: Callable[[], object]) -> None:
        """Have the coach try to solve those of these entries that have no solution, and then call `then`."""
        unsolved = [index for index in indices if not self.entries[index].puzzle]

        def take(found: list[Puzzle | None]) -> None:
            for index, puzzle in zip(unsolved, found):
                self.entries[index] = self.entries[index]._replace(puzzle=puzzle)
            self.enter()
            then()

        if unsolved:
            making.solve(self.app, [self.entries[index].position for index in unsolved], take)
        else:
            then()

    def with_puzzle(self, index: int, then: Callable[[Puzzle], object]) -> None:
        """Select an entry, solve it if need be, and call `then` with its puzzle. If it has none, say so instead."""

        def go_on() -> None:
            entry = self.entries[index]
            if entry.puzzle:
                then(entry.puzzle)
            else:
                self.app.brief_status = _(making.NOTHING_FOUND).format(colour=wording.colour(entry.position.turn))

        self.select(index)
        self.with_solutions([index], go_on)

    def _load(self) -> list[int]:
        self._marks.reload()
        return list(range(len(self.entries)))

    def _reveal(self) -> None:
        """Record that the player has seen the answers."""
        self._marks.reveal([entry.id for entry in self.entries])

    def _ask_how_to_print(self) -> None:
        text = _("Print the answers too? A puzzle then earns only one star.")
        without = partial(printing.print_set, self.app, self.title(), self.entries, [])
        self.asked = Question(
            text, _("With answers"), _("Only the puzzles"), self._print_with_answers, without, is_final=True
        )

    def _print_with_answers(self) -> None:
        def find(entry: SetPuzzle, should_stop: Callable[[], bool]) -> Solutions:
            return all_solutions(entry.puzzle, should_stop) if entry.puzzle else []

        def print_with(solutions: list[Solutions]) -> None:
            self._reveal()
            printing.print_set(self.app, self.title(), self.entries, solutions)

        self.with_solutions(
            range(len(self.entries)), partial(making.ask_the_coach, self.app, find, self.entries, print_with)
        )


class OpenedSet(PuzzleSet):
    """A set of puzzles that was opened from a file. The file is never changed."""

    buttons: tuple[str, ...] = ("who", "print", "answers")

    def __init__(self, app: App, name: str, found: list[SetPuzzle], folder: str, answers: FileGames) -> None:
        super().__init__(app, name, found, folder)
        self._answers = answers
        if any(entry.rule_is_assumed for entry in found):
            self.buttons += ("rule",)
        elif all(entry.puzzle for entry in found):
            self.buttons += ("hand_in",)

    def enter(self) -> None:
        super().enter()
        ask_who_if_unknown(self.app)

    def commands(self) -> Handlers:
        entry = self.entries[self.index]
        add = partial(add_to_homework, self.app, title=entry.title)
        rule_choices = rule_commands(entry.position.rule, self._set_rule) if entry.rule_is_assumed else {}
        return {
            **super().commands(),
            **rule_choices,
            "answers": Handler(self._ask_for_the_answers),
            "to_homework": Handler(partial(self.with_puzzle, self.index, add)),
        }

    def _ask_for_the_answers(self) -> None:
        def show() -> None:
            self._reveal()
            self.app.visit(self._answers)

        self.asked = Question(
            _("See the answers? A puzzle then earns only one star."), _("Answers"), _("Cancel"), show, is_final=True
        )

    def _set_rule(self, rule: Rule) -> None:
        self.entries = [entry.with_rule(rule) for entry in self.entries]
        self.enter()


class KeptSet(PuzzleSet):
    """A set of homework that is kept in the data folder, as a pupil solves it."""

    buttons = ("who", "print", "hand_in")

    def __init__(self, app: App, kept: HomeworkSet) -> None:
        super().__init__(app, name_of(kept), entries_of(kept), kept.folder)


class _SetCourse(Course):
    """The course of a set's puzzles. An entry that has no solution yet is solved before it opens."""

    def __init__(self, app: App, puzzle_set: PuzzleSet, marks: Marks) -> None:
        self._set = puzzle_set
        self._ready: dict[str, Puzzle] = {}
        self._titles = [entry.title for entry in puzzle_set.entries]
        tasks = [entry.id for entry in puzzle_set.entries]
        super().__init__(app, puzzle_set, marks, puzzle_set.title(), tasks, self._ready.__getitem__)

    def open(self, index: int) -> None:
        self._app.return_to(self._set)
        if index < min(len(self.tasks), len(self._set.entries)):
            self._set.with_puzzle(index, partial(self._begin, index))

    def task_title(self) -> str:
        return self._titles[self.index]

    def most_stars(self) -> int:
        return HINTED if self.tasks[self.index] in self._marks.revealed else super().most_stars()

    def _begin(self, index: int, puzzle: Puzzle) -> None:
        self._ready[self.tasks[index]] = puzzle
        super().open(index)
