"""The activities in which the user works on one lesson or one puzzle."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Protocol, Sequence, Union

from gobang.art.scene import Scene
from gobang.controller.coach.line_words import forbidden_block
from gobang.controller.learn.lessons import Lesson
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask, Task
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.display import Headline, PlayerCard, Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.controller.text.messages import describe
from gobang.engine.coach import puzzles
from gobang.engine.coach.puzzles import Judgement, Puzzle, PuzzleKind
from gobang.formats.puzzle_marks import MAX_PUZZLES
from gobang.i18n import N_, _
from gobang.model import stars, threats
from gobang.model.board import DEFAULT_SIZE, Colour, Move, Point, Turn
from gobang.model.game import IllegalMove, Occupied
from gobang.model.rules import forbidden_points, winning_line
from gobang.model.snapshot import Snapshot

Problem = Union[Lesson, Puzzle]
_POLL_INTERVAL = 0.03
# A puzzle's first clue tells the kind of move, the second its column, and the third the point.
_COLUMN_CLUE = 2
_POINT_CLUE = 3
_STAR_MEANINGS = {
    stars.GIVEN: N_("No star: the answer was given"),
    stars.HINTED: N_("One star: solved with help"),
    stars.SECOND_TRY: N_("Two stars: solved at another try"),
    stars.UNAIDED: N_("Three stars: all by yourself"),
}


def goal(task: Problem) -> str:
    """Return a lesson's title, or what a puzzle asks for, such as "Black wins in 3"."""
    if isinstance(task, Lesson):
        return _(task.title)
    text = _("{colour} wins in {moves}") if task.kind is PuzzleKind.WIN else _("{colour} has one defence")
    return text.format(colour=wording.colour(task.turn), moves=task.moves)


def add_to_homework(app: App, puzzle: Puzzle, title: str = "") -> None:
    """Add a puzzle to the homework. The status then gives its number there, or says that the homework is full."""
    # The puzzle gets the grade that it would have when read back from a set's file.
    puzzle = puzzle._replace(grade=puzzles.grade_by_length(puzzle.solution))
    text = puzzles.to_text(puzzle)
    app.store.homework.add(text, title)
    _name, titles = app.store.homework.read()
    listed = list(filter(is_sound_text, titles))
    if text in listed:
        app.brief_status = _("It is puzzle {number} under Coach > Homework").format(number=listed.index(text) + 1)
    else:
        app.brief_status = _("The homework is full")


@lru_cache(maxsize=MAX_PUZZLES)
def is_sound_text(text: str) -> bool:
    """Return whether a stored text can be read as a valid puzzle."""
    try:
        puzzles.from_text(text)
    except ValueError:
        return False
    return True


class ExerciseSource(Protocol):
    """The series of tasks that an exercise belongs to. `Course` implements it, and describes its methods."""

    index: int

    def place(self) -> str: ...

    def claim_command(self) -> Handler: ...

    def task_title(self) -> str: ...

    def stars(self) -> list[int]: ...

    def most_stars(self) -> int: ...

    def mark(self, stars: int, comes_back: bool) -> None: ...

    def open(self, index: int) -> None: ...


class Exercise(BoardActivity):
    """The base of the lesson and puzzle activities. It handles clues, retries, stars and going to the next task."""

    screen = "exercise"
    help_topic = "lessons"

    def __init__(self, app: App, source: ExerciseSource, task: Problem, size: int) -> None:
        super().__init__(app, size)
        self.source = source
        self.solved = False
        self._task = task
        self._stars = source.most_stars()  # The stars that a right answer would still earn.
        self._error_text = ""
        self._clues = 0  # The number of clues given for the present move.

    def title(self) -> str:
        return goal(self._task)

    @property
    def task_index(self) -> int:
        """This exercise's place in its course, from 0."""
        return self.source.index

    def course_stars(self) -> list[int]:
        """Return the stars that each task of the course has earned."""
        return self.source.stars()

    def open_task(self, index: int) -> None:
        self.source.open(index)

    def player_card(self, colour: Colour) -> PlayerCard:
        note = _("Your move") if self.can_place() else ""
        return PlayerCard(wording.joined(wording.colour(colour), note), is_lit=self.can_place())

    @property
    def own_colour(self) -> Colour:
        return self._task.turn

    def subtitle(self) -> str:
        return wording.joined(self.source.place(), wording.rule(self._task.rule))

    def status(self) -> str:
        if self.can_place() or self.wait_time():
            return _("Click the point where you would play")
        return _("Enter goes to the next one") if self.solved else _("Enter lets you try again")

    def headline(self) -> Headline | None:
        if not self.solved:
            return None
        if self._stars == stars.GIVEN:
            return Headline(_("Try it again tomorrow"), _(_STAR_MEANINGS[self._stars]))
        return Headline(_("Well done!"), _(_STAR_MEANINGS[self._stars]), Tone.GOOD)

    def commands(self) -> Handlers:
        open_next = partial(self.source.open, self.source.index + 1)
        commands = {
            "clue": Handler(self.give_clue, self.can_place()),
            "retry": Handler(self.retry),
            "claim": self.source.claim_command(),
            "next_task": Handler(open_next),
            "previous_task": Handler(partial(self.source.open, self.source.index - 1), self.source.index > 0),
        }
        if self.can_place():
            commands.update(self.pointer.commands(), **self.placing_commands())
        else:
            commands["go_on"] = Handler(open_next if self.solved else self.retry, not self.wait_time())
        return commands

    def can_place(self) -> bool:
        return not self.solved

    def give_clue(self) -> None:
        self._clues += 1
        self._limit_stars(stars.HINTED)

    def retry(self) -> None:
        self.solved = False
        self._error_text = ""
        self._clues = 0

    def _solve(self) -> None:
        self.solved = True
        self._clues = 0
        comes_back = isinstance(self._task, Puzzle) and self._stars < stars.UNAIDED
        self.source.mark(self._stars, comes_back=comes_back)
        self.app.play_effect("win" if self._stars else "stone")

    def _limit_stars(self, most: int) -> None:
        """Lower the stars that a right answer can still earn to `most`.

        A puzzle is marked at once to come back, so that leaving it does not undo the penalty.
        """
        self._stars = min(self._stars, most)
        if isinstance(self._task, Puzzle):
            self.source.mark(0, comes_back=True)


class LessonExercise(Exercise):
    """The activity for one lesson, in which the user must click the right point, or one of a few."""

    def __init__(self, app: App, source: ExerciseSource, lesson: Lesson) -> None:
        super().__init__(app, source, lesson, DEFAULT_SIZE)
        self._lesson = lesson
        self._answer = lesson.answers[0]
        self._miss: Point | None = None

    @property
    def turns(self) -> Sequence[Turn]:
        answer_is_forbidden = self._lesson.rule.has_fouls(self._lesson.turn)
        if self.solved and not answer_is_forbidden:
            return [Turn(self._lesson.turn, self._answer)]
        return []

    def scene(self) -> Scene:
        lesson = self._lesson
        scene = Scene(DEFAULT_SIZE, lesson.stones, marked=lesson.answers if self._clues else ())
        if not self.solved:
            badges = {self._miss: "wrong"} if self._miss and self._error_text else {}
            return scene._replace(pointer=self.pointer.shown(), to_place=lesson.turn, badges=badges)
        if not self.turns:
            return scene._replace(forbidden=lesson.answers)
        stones = {**lesson.stones, self._answer: lesson.turn}
        forbidden = forbidden_points(stones, DEFAULT_SIZE, lesson.rule, lesson.turn.other)
        return Scene(
            DEFAULT_SIZE,
            stones,
            last=self._answer,
            five=winning_line(stones, self._answer, lesson.rule),
            forbidden=forbidden,
            badges={self._answer: "right"},
        )

    def message_text(self) -> str:
        if self.solved:
            return wording.sentences(_("Right!"), _(self._lesson.moral))
        return wording.sentences(self._error_text, _(self._lesson.task))

    def message_tone(self) -> Tone:
        if self.solved:
            return Tone.GOOD
        if not self._error_text:
            return Tone.PLAIN
        return Tone.BAD if self._miss else Tone.ERROR

    def place(self, point: Point) -> None:
        if self.solved:
            return
        self._miss = None
        if point in self._lesson.answers:
            self._answer = point
            self._solve()
        elif point in self._lesson.stones:
            self._error_text = describe(Occupied(point))
        else:
            self._miss = point
            self._limit_stars(stars.SECOND_TRY)
            self._error_text = _("Not {point}. Look again.").format(point=wording.point(point))


class PuzzleExercise(Exercise):
    """The activity for one puzzle, in which the engine judges each move that the user tries, and replies."""

    def __init__(self, app: App, source: ExerciseSource, puzzle: Puzzle) -> None:
        super().__init__(app, source, puzzle, puzzle.size)
        self._puzzle = puzzle
        self._played: list[Point] = []
        self._wrong: list[Move] = []  # A wrong try, followed by the moves that refute it.
        self._clue: Point | None = None
        self._search = BackgroundTask(_POLL_INTERVAL)

    @property
    def moves(self) -> Sequence[Move]:
        return [*self._puzzle.game(self._played).moves, *self._wrong]

    @property
    def turns(self) -> Sequence[Turn]:
        return [Turn(*move) for move in self.moves]

    def scene(self) -> Scene:
        puzzle = self._puzzle
        moves = self.moves
        stones = dict(puzzle.stones)
        stones.update((point, colour) for colour, point in moves)
        last = moves[-1].point if moves else None
        numbers = {move.point: number for number, move in enumerate(moves, 1)}
        five = winning_line(stones, last, puzzle.rule) if last else ()
        scene = Scene(puzzle.size, stones, numbers, last, five)
        if not self.can_place():
            badges = {self._wrong[0].point: "wrong"} if self._wrong else {}
            return scene._replace(badges=badges)
        marked = [self._clue] if self._clue and self._clues >= _POINT_CLUE else []
        return scene._replace(
            forbidden=puzzle.game(self._played).forbidden(),
            marked=marked,
            pointer=self.pointer.shown(),
            to_place=puzzle.turn,
        )

    def message_text(self) -> str:
        puzzle = self._puzzle
        if self._search.busy:
            return _("Thinking…")
        if self.solved:
            return _("Solved!")
        if self._wrong:
            return self._wrong_try_text()
        if self._error_text:
            return self._error_text
        if self._clue and self._clues:
            return self._clue_text()
        if puzzle.kind is PuzzleKind.DEFEND:
            return _("Every move but one loses. Find it.")
        moves_left = puzzle.moves - len(self._played) // 2
        if moves_left == 1:
            return wording.sentences(self._forbidden_block(), _("Make five now."))
        return _("Make five within {moves} moves, whatever the reply.").format(moves=moves_left)

    def message_tone(self) -> Tone:
        if self.solved:
            return Tone.GOOD
        if self._wrong:
            return Tone.BAD
        return Tone.ERROR if self._error_text else Tone.PLAIN

    def commands(self) -> Handlers:
        add = partial(add_to_homework, self.app, self._puzzle, self.source.task_title())
        return {**super().commands(), "to_homework": Handler(add)}

    def can_place(self) -> bool:
        return not (self.solved or self._wrong or self._search.busy)

    def place(self, point: Point) -> None:
        if not self.can_place():
            return
        try:
            self._puzzle.game([*self._played, point])
        except IllegalMove as refusal:
            self._error_text = describe(refusal)
            return
        self._search.start(partial(puzzles.judge, self._puzzle, list(self._played), point), self._take_judgement)
        self._played.append(point)
        self._error_text = ""
        self._clue = None
        self._clues = 0
        self.app.play_effect("stone")

    def give_clue(self) -> None:
        super().give_clue()
        if self._clues >= _POINT_CLUE:
            self._limit_stars(stars.GIVEN)
        self._error_text = ""
        if not self._clue:
            find_move = partial(puzzles.next_move, self._puzzle, list(self._played))
            self._search.start(find_move, self._take_clue)

    def retry(self) -> None:
        """Take back a wrong try, or else start afresh."""
        super().retry()
        self._search.close()
        if not self._wrong:
            self._played = []
        self._wrong = []
        self._clue = None

    def background_tasks(self) -> Sequence[Task]:
        return [self._search]

    def _take_judgement(self, judgement: Judgement) -> None:
        if judgement.solved:
            self._solve()
        elif judgement.reply:
            self._played.append(judgement.reply)
        else:
            wrong_try = Move(self._puzzle.turn, self._played.pop())
            self._wrong = [wrong_try, *judgement.refutation]
            self._limit_stars(stars.SECOND_TRY)

    def _take_clue(self, point: Point | None) -> None:
        self._clue = point

    def _wrong_try_text(self) -> str:
        wrong_try, *refutation = self._wrong
        point = wording.point(wrong_try.point)
        if self.scene().five or self._puzzle.kind is PuzzleKind.DEFEND:
            text = _("{point} loses. The numbers show how your opponent wins.") if refutation else _("{point} loses.")
            return wording.sentences(text.format(point=point), self._forbidden_block(before_the_last=2))
        if not refutation:
            return _("After {point}, there is no win in time.").format(point=point)
        reply = wording.point(refutation[0].point)
        return _("After {point} and the reply {reply}, there is no win in time.").format(point=point, reply=reply)

    def _forbidden_block(self, before_the_last: int = 1) -> str:
        """Return a sentence if Black could not block a four, that many moves before the last, or else ""."""
        puzzle = self._puzzle
        position = Snapshot(puzzle.size, puzzle.rule, puzzle.stones, puzzle.turn)
        for move in self.moves[:-before_the_last]:
            position = position.after(move.point)
        return forbidden_block(position)

    def _clue_text(self) -> str:
        """Return the latest clue: first the kind of move, then its column, and then the point."""
        assert self._clue
        puzzle = self._puzzle
        point = self._clue
        if self._clues >= _POINT_CLUE:
            return _("Play {point}.").format(point=wording.point(point))
        if self._clues == _COLUMN_CLUE:
            return _("It is in column {column}.").format(column=wording.point(point)[0])
        if puzzle.kind is PuzzleKind.DEFEND:
            return _("Look for what your opponent would do if it were their turn.")
        after = puzzle.game([*self._played, point])
        if after.outcome:
            return _("Look for a row of yours that lacks only one stone.")
        fours = threats.fours(after.stones, after.size, after.rule, puzzle.turn)
        if any(point in four.stones for four in fours):
            return _("Start with a four.")
        threes = threats.open_threes(after.stones, after.size, after.rule, puzzle.turn)
        if any(point in three.stones for three in threes):
            return _("Start with an open three.")
        return _("The move is neither a four nor an open three.")
