"""Going through one stage of the path, and its end."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.learn import prizes
from gobang.controller.learn.course import Course
from gobang.controller.learn.marks import Marks
from gobang.controller.learn.stages import PathStage, problem
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import DISABLED, Handler, Handlers
from gobang.i18n import _
from gobang.model.stars import UNAIDED

_UNAIDED_BEFORE_A_SKIP = 3  # After this many tasks in a row with three stars, the player may skip ahead.


class StageCourse(Course):
    """The course of the first of `ahead`, which are the stages from here to the end of the path."""

    def __init__(self, app: App, home: Activity, marks: Marks, ahead: Sequence[PathStage]) -> None:
        self._stage, *self._later = ahead
        super().__init__(app, home, marks, _(self._stage.title), self._stage.tasks, problem)
        self._total_before = marks.total

    def open(self, index: int) -> None:
        super().open(index)
        if index >= len(self.tasks) and any(self.stars()):
            won = prizes.between(self._total_before, self._marks.total)
            go_on = self._opener(0) if self._later else DISABLED
            self._app.visit(StageEnd(self._app, self._marks, self._title, self.stars(), won, go_on))

    def commands(self) -> Handlers:
        latest = self.stars()[: self.index + 1][-_UNAIDED_BEFORE_A_SKIP:]
        is_easy = latest.count(UNAIDED) == _UNAIDED_BEFORE_A_SKIP and self.index + 1 < len(self.tasks)
        harder = (
            at for at, stage in enumerate(self._later) if not stage.is_breather and stage.title != self._stage.title
        )
        target = next(harder, None) if is_easy else None
        return {**super().commands(), "skip_ahead": DISABLED if target is None else self._opener(target)}

    def _opener(self, skipped: int) -> Handler:
        return Handler(lambda: StageCourse(self._app, self._home, self._marks, self._later[skipped:]).begin())


class StageEnd(Activity):
    """The activity that celebrates a stage's stars and any prizes that they won, and leads on to the next stage."""

    screen = "stage_end"
    help_topic = "lessons"

    def __init__(
        self, app: App, marks: Marks, name: str, stars: list[int], won: list[prizes.Prize], go_on: Handler
    ) -> None:
        super().__init__()
        self.app = app
        self.name = name
        self.stars = stars
        self.won = won
        self._marks = marks
        self._go_on = go_on

    def title(self) -> str:
        if all(self.stars):
            return _("Stage finished!")
        return _("{solved} of {total} solved").format(solved=sum(map(bool, self.stars)), total=len(self.stars))

    def prize_text(self) -> str:
        return _("You won a prize!") if self.won else prizes.way_to_the_next(self._marks.total)

    def commands(self) -> Handlers:
        show_prizes = Handler(lambda: self.app.visit(prizes.Prizes(self.app, self._marks)))
        return {"next_stage": self._go_on, "prizes": show_prizes}
