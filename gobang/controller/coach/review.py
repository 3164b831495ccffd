"""The coach's review of a game: who stood better, and where it turned."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, Callable, Mapping

from gobang.art.scene import Scene
from gobang.controller.coach import verdicts
from gobang.controller.coach.finish import Finish
from gobang.controller.play.activity import Play
from gobang.controller.records.replay import Replay, position
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask
from gobang.controller.text import wording
from gobang.formats import sgf
from gobang.i18n import _, ngettext
from gobang.model.board import Colour, Move, Point
from gobang.model.editing import Editor
from gobang.model.record import Info, Record
from gobang.model.rules import Rule
from gobang.persistence.progress import OWN
from gobang.persistence.saved_game import SavedGame, seats_of
from gobang.persistence.seats import PERSON, computer

if TYPE_CHECKING:
    from gobang.engine.coach.review import Finding

_TICK = 0.1
_SPARRING_LEVEL = 5


def review(activity: Activity) -> None:
    record = activity.record()
    if record:
        # Only a game played here holds the user's own missed wins.
        own = {colour for colour, seat in zip(Colour, seats_of(record)) if seat == PERSON}
        activity.app.visit(Review(activity.app, record, own, activity if isinstance(activity, Replay) else None))


class Retry(Play):
    """A game against the computer from before a mistake. The review waits behind it."""


class Review(Replay):
    screen = "review"

    def __init__(self, app: App, record: Record, own: set[Colour], seen: Replay | None = None) -> None:
        super().__init__(app, record, seen.origin if seen else None)
        if seen:
            self.follow(seen)
        self.findings: dict[int, Finding] = {}
        self._own = own
        self._arrivals: deque[Finding] = deque()
        self._task = BackgroundTask()
        self._task.start(self._work)
        self.go_to(len(self.line.moves))

    @property
    def is_working(self) -> bool:
        return self._task.busy

    @property
    def mistake(self) -> Finding | None:
        finding = self.findings.get(self.ply)
        return finding if finding and finding.better else None

    def mistakes(self) -> list[int]:
        return sorted(ply for ply, finding in self.findings.items() if finding.better)

    def flags(self) -> Mapping[int, str]:
        return {ply: verdicts.SIGNS[self.findings[ply].verdict.value] for ply in self.mistakes()}

    def heading(self) -> str:
        record = self.line.record
        return wording.record_terms(record) if record.rule_is_assumed else ""

    def comment(self) -> str:
        return ""

    def status(self) -> str:
        done, total = len(self.findings), len(self.line.moves)
        progress = _("Reviewed {done} of {total} moves").format(done=done, total=total) if done < total else ""
        return wording.joined(progress, _("?? loses, ?! misses a win, ? looks weak"))

    def banner(self) -> str:
        if self.mistake:
            return verdicts.sentence(self.mistake, self.shown)
        count = len(self.mistakes())
        if self.is_working and not count:
            return _("Looking for the turning points…")
        if not count:
            outcome = self.line.outcome()
            if outcome and outcome.winner:
                return _("No single losing move was found. The graph shows how the game slipped away.")
            return _("No mistake was found.")
        text = ngettext("{count} turning point was found.", "{count} turning points were found.", count)
        return text.format(count=count)

    def record(self) -> Record:
        """A copy of the record, with the findings as comments and variations."""
        editor, line = Editor(), self.line
        for ply in self.mistakes():
            finding = self.findings[ply]
            editor.comment(
                line.node(ply), "\n".join(filter(None, [line.node(ply).comment, verdicts.sentence(finding)]))
            )
            better = [Move(finding.move.colour, finding.better)] if finding.better else []
            before, after = (finding.line or better, []) if self._missed(finding) else (better, finding.line)
            for node, moves in ((line.node(ply - 1, last=True), before), (line.node(ply, last=True), after)):
                for move in moves if node.children else []:  # The game's own line must stay the main one.
                    played = next((child for child in node.children if child.move == move), None)
                    node = played or editor.add(node, move)
        annotated = sgf.read(sgf.write(line.record))[0]
        editor.discard()
        return annotated

    def at_fork(self) -> bool:
        return False

    def place(self, point: Point) -> None:
        """The line under review stays as it is."""

    def next_mistake(self, step: int) -> None:
        plies = self.mistakes()[::step]
        self.go_to(next((ply for ply in plies if (ply - self.ply) * step > 0), plies[0]))

    def show_line(self) -> None:
        finding = self.mistake
        if finding and finding.line:
            start = self.ply - self._missed(finding)
            self.app.visit(Finish(self, start, list(finding.line), finding.line[-1].colour))

    def try_again(self) -> None:
        game, name = self.line.game(self.ply - 1).transformed(self.symmetry), self.app.settings.black_name
        saved = SavedGame.played_on_from(game, Info(name), (PERSON, computer(_SPARRING_LEVEL)))
        if game.turn is Colour.WHITE:
            saved.swap()
        self.app.visit(Retry(self.app, saved))

    def set_rule(self, rule: Rule) -> None:
        self.cancel()
        super().set_rule(rule)
        self.findings.clear()
        self._arrivals.clear()
        self._task.start(self._work)

    def cancel(self) -> None:
        self._task.cancel()

    def wait_time(self) -> float | None:
        return _TICK if self.is_working else super().wait_time()

    def poll(self) -> bool:
        changed = self._task.poll() | bool(self._arrivals)
        while self._arrivals:
            self._take(self._arrivals.popleft())
        return super().poll() or changed

    def close(self) -> None:
        self.cancel()

    def _scene(self) -> Scene:
        scene, finding = position(self.line, self.ply), self.mistake
        if not finding or not finding.better:
            return scene
        return scene._replace(marked=[*finding.threat, finding.better], labels={finding.better: "!"})

    @staticmethod
    def _missed(finding: Finding) -> bool:
        return finding.verdict.value == "missed-win"

    def _work(self, should_stop: Callable[[], bool]) -> None:
        from gobang.engine.coach import review

        for finding in review.review(self.line, should_stop):
            self._arrivals.append(finding)

    def _take(self, finding: Finding) -> None:
        from gobang.engine.coach import puzzles

        self.findings[finding.ply] = finding
        puzzle = puzzles.puzzle_from(self.line, finding) if finding.move.colour in self._own else None
        if puzzle:
            store, text = self.app.store, puzzles.to_text(puzzle)
            store.submit(lambda: store.progress.add(OWN, text))
