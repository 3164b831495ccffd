"""Converts between the puzzles of a set and the SGF games that hold them (docs/formats.md)."""

from __future__ import annotations

from itertools import count, islice
from typing import NamedTuple

from gobang.controller.learn.puzzle_exercise import goal
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach.finish import position_key
from gobang.engine.coach.puzzles import Puzzle, PuzzleKind, Remarks
from gobang.formats import sgf
from gobang.formats.collection import Collection
from gobang.formats.errors import Skipped, TooManyGames
from gobang.formats.puzzle_marks import KIND, MAX_PUZZLES
from gobang.formats.source import Progress
from gobang.i18n import _
from gobang.model.record import Info, Line, Record
from gobang.model.rules import Rule
from gobang.model.snapshot import Snapshot
from gobang.model.text import clean_name


class SetPuzzle(NamedTuple):
    """One numbered entry of a set of puzzles.

    A problem from another program has only a position: its `puzzle` is None until the coach has solved it.
    """

    number: int
    title: str
    position: Snapshot
    puzzle: Puzzle | None
    rule_is_assumed: bool = False

    @classmethod
    def of(cls, number: int, title: str, puzzle: Puzzle) -> SetPuzzle:
        position = Snapshot(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn)
        return cls(number, clean_name(title), position, puzzle)

    @property
    def id(self) -> str:
        size, rule, stones, turn, _ending = self.position
        return position_key(size, rule, stones, turn)

    @property
    def remarks(self) -> Remarks:
        """The author's letters and question. Another program's problem has none, since they may be its answer."""
        return self.puzzle.remarks if self.puzzle else Remarks()

    def with_rule(self, rule: Rule) -> SetPuzzle:
        """Return this entry under another rule and without its solution, or unchanged if its file names a rule."""
        if not self.rule_is_assumed:
            return self
        return self._replace(position=self.position._replace(rule=rule), puzzle=None)

    def task(self) -> str:
        """Return what the solver is asked to do, or only who is to move if there is no solution yet."""
        return goal(self.puzzle) if self.puzzle else wording.to_move(self.position.turn)


def to_record(puzzle: Puzzle, title: str, set_name: str) -> Record:
    """Return a puzzle as a record whose moves are its solution."""
    solved = puzzle.game([move.point for move in puzzle.solution])
    record = Record.of(solved, Info(title=title, event=set_name))
    record.claimed = None
    record.root.labels = dict(puzzle.remarks.labels)
    record.root.comment = puzzle.remarks.question
    record.root.properties[KIND] = [puzzle.kind.value]
    return record


def numbers_in(games: Collection) -> list[int]:
    """Return each game's number in its file, from 1. Games that could not be read are counted too."""
    unreadable = {problem.game for problem in games.problems if isinstance(problem, Skipped)}
    numbers = (number for number in count(1) if number not in unreadable)
    return list(islice(numbers, len(games)))


def read(games: Collection, progress: Progress) -> tuple[list[SetPuzzle], list[str]]:
    """Return a file's valid puzzles under their numbers in the file, and a sentence on why each other was left out."""
    if len(games) > MAX_PUZZLES:
        raise TooManyGames(MAX_PUZZLES)
    entries = []
    faults = []
    for index, number in enumerate(numbers_in(games)):
        progress(index / len(games))
        record = games[index]
        found = _entry(number, record)
        if isinstance(found, SetPuzzle):
            entries.append(found)
        else:
            name = wording.joined(str(number), clean_name(record.info.title))
            faults.append(_("Puzzle {name} was left out. {cause}").format(name=name, cause=found))
    return entries, faults


def _entry(number: int, record: Record) -> SetPuzzle | str:
    """Return a record as an entry of a set, or a sentence on why it cannot be one.

    The position is the record's setup, or the end of its moves if it has no setup.
    """
    line = Line(record)
    kind = sgf.root_text(record, KIND)
    ply = 0 if line.stones(0) else len(line.turns)
    position = Snapshot.of(line, ply)
    if not position.stones:
        return _("It has no stones.")
    if kind not in [each.value for each in PuzzleKind]:
        if position.is_over():
            return _("Its game is over already.")
        return SetPuzzle(number, clean_name(record.info.title), position, None, record.rule_is_assumed)
    remarks = Remarks(line.labels(ply), line.comment(ply))
    grade = puzzles.grade_by_length(line.moves)
    puzzle = Puzzle(
        PuzzleKind(kind), grade, record.size, record.rule, position.stones, position.turn, tuple(line.moves), remarks
    )
    if not puzzles.is_sound(puzzle):
        return _("Its answer breaks the rules, or does not solve it.")
    return SetPuzzle.of(number, record.info.title, puzzle)
