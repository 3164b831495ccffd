"""Solving a puzzle."""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.coach.line_words import forbidden_block
from gobang.controller.learn.exercise import Exercise, ExerciseSource, forbidden_reply
from gobang.controller.learn.homework import add_to_homework
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask, Task
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach.puzzles import Judgement, Puzzle, PuzzleKind
from gobang.i18n import _
from gobang.model import stars, threats
from gobang.model.attempts import HelpTaken
from gobang.model.board import Move, Point
from gobang.model.rules import forbidden_points
from gobang.model.snapshot import Snapshot

_POLL_INTERVAL = 0.03


def goal(puzzle: Puzzle) -> str:
    """Return what a puzzle asks for, such as "Black wins in 3"."""
    if puzzle.kind is PuzzleKind.DEFEND:
        return _("Stop {colour}!").format(colour=wording.colour(puzzle.turn.other))
    return _("{colour} wins in {moves}").format(colour=wording.colour(puzzle.turn), moves=puzzle.moves)


class PuzzleExercise(Exercise):
    """The activity for one puzzle, in which the engine judges each move that the user tries, and replies."""

    def __init__(self, app: App, source: ExerciseSource, puzzle: Puzzle) -> None:
        super().__init__(app, source, puzzle.game())
        self._puzzle = puzzle
        self._search = BackgroundTask(_POLL_INTERVAL)

    def title(self) -> str:
        return goal(self._puzzle)

    def scene(self) -> Scene:
        scene = super().scene()
        return scene if self.turns else scene._replace(labels=self._puzzle.remarks.labels)

    def comment(self) -> str:
        return "" if self.turns else self._puzzle.remarks.question

    def commands(self) -> Handlers:
        add = partial(add_to_homework, self.app, self._puzzle, self.source.task_title())
        return {**super().commands(), "to_homework": Handler(add)}

    def retry(self) -> None:
        self._search.close()
        super().retry()

    def background_tasks(self) -> Sequence[Task]:
        return [*super().background_tasks(), self._search]

    def _task_text(self) -> str:
        puzzle = self._puzzle
        if self._search.busy or self._delay.busy:
            return _("Thinking…")
        if puzzle.kind is PuzzleKind.DEFEND:
            return _("Only one move saves you. Find it!")
        moves_left = puzzle.moves - len(self._game.moves) // 2
        if moves_left == 1:
            return wording.sentences(forbidden_reply(self._game), _("Make five!"))
        return _("Make five within {moves} moves.").format(moves=moves_left)

    def _judge(self, point: Point) -> None:
        played = [move.point for move in self._game.moves]
        self._search.start(partial(puzzles.judge, self._puzzle, played, point), self._take_judgement)
        self._accept(point)  # The stone shows while it is judged.

    def _take_judgement(self, judgement: Judgement) -> None:
        if judgement.solved:
            self.source.note_attempt(is_solved=True)
            self._solve(comes_back=self._stars < stars.UNAIDED)
        elif judgement.reply:
            self._reply(judgement.reply)
        else:
            *right, tried = [move.point for move in self._game.moves]
            self.source.note_attempt(wrong_move=str(tried))
            text = self._why_not(judgement.refutation)
            self._game = self._puzzle.game(right)
            self._refuse(tried, judgement.refutation[0].point if judgement.refutation else None, text)

    def _why_not(self, refutation: Sequence[Move]) -> str:
        """Return what is said of the wrong try on the board, which `refutation` spoils."""
        game = self._game
        positions = [Snapshot(game.size, game.rule, dict(game.stones), game.turn)]
        for move in refutation:
            positions.append(positions[-1].after(move.point))
        if positions[-1].has_five() or self._puzzle.kind is PuzzleKind.DEFEND:
            is_a_foul = any(map(forbidden_block, positions[:-1]))
            text = _("Oops, now {colour} can win.")
            foul = _("Your block will be on a forbidden point.") if is_a_foul else ""
        else:
            text = _("Oops, {colour} gets in your way.")
            foul = _("The red cross is a forbidden point.") if _is_stopped_by_a_foul(positions[-1]) else ""
        return wording.sentences(text.format(colour=wording.colour(game.turn)), foul, _("Try again!"))

    def _find_clue(self) -> None:
        played = [move.point for move in self._game.moves]
        self._search.start(partial(puzzles.next_move, self._puzzle, played), self._take_clue)

    def _give_clue(self) -> None:
        super()._give_clue()
        self.source.note_attempt(help_taken=HelpTaken(min(self._clues, HelpTaken.ANSWER)))

    def _take_clue(self, point: Point) -> None:
        self._clue = point

    def _limit_stars(self, most: int) -> None:
        """Lower the stars, and mark the puzzle at once to come back, so that leaving does not undo the penalty."""
        super()._limit_stars(most)
        self.source.mark(0, comes_back=True)


def _is_stopped_by_a_foul(position: Snapshot) -> bool:
    """Return whether the player to move would have a four to play, if its point were not forbidden."""
    size, rule, stones, turn, _ending = position
    return not forbidden_points(stones, size, rule, turn).keys().isdisjoint(threats.gaps(stones, size, turn, 3))
