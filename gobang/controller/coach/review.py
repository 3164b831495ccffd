"""The coach's review of a game: who stood better, and where it turned."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import Callable, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach import verdicts
from gobang.controller.coach.finish import Finish, finish_command
from gobang.controller.coach.summary import summary
from gobang.controller.play.activity import Play
from gobang.controller.play.practice import practice_commands
from gobang.controller.players.roster import with_current_names
from gobang.controller.records.cursor import OpenRecord, RecordCursor, position
from gobang.controller.records.record_activity import RecordActivity, rule_commands, state_rule
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask, Task
from gobang.controller.shell.display import Caption
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach import review as reviewer
from gobang.engine.coach.review import Finding, Verdict
from gobang.formats import sgf
from gobang.i18n import _, ngettext
from gobang.model.board import Colour, Move, Point
from gobang.model.editing import Editor
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Info, Line, Node, Record
from gobang.model.rules import Rule
from gobang.model.seats import PERSON, computer
from gobang.persistence.saved_game import seats_of

_POLL_INTERVAL = 0.1
_SPARRING_LEVEL = 5  # for a game that was not played against the computer


def review(app: App) -> None:
    """Review the variation on the board, or else the game that has just been played."""
    now = app.activity
    if isinstance(now, RecordActivity):
        cursor = now.cursor.copy()
    else:
        cursor = RecordCursor(OpenRecord(now.record() or Record()))
    app.visit(Review(app, cursor))


class Retry(Play):
    """A game against the computer from before a mistake. The review waits behind it."""

    is_reviewable = False


class Review(RecordActivity):
    """A line of a record, with a finding for each move as the search gives them."""

    screen = "review"
    help_topic = "coach"
    may_cover_edits = True

    def __init__(self, app: App, cursor: RecordCursor) -> None:
        super().__init__(app, cursor)
        self.findings: dict[int, Finding] = {}
        # Only a game played here holds the user's own missed wins.
        self._own = {colour for colour, seat in zip(Colour, seats_of(cursor.record)) if seat == PERSON}
        self._arrivals: deque[Finding] = deque()
        self._search = BackgroundTask(_POLL_INTERVAL)
        self._search.start(self._work)
        self._summed_up_at: int | None = None  # the move at which the summary was opened
        self._has_stayed_put = True  # The user has not yet moved from the end.
        cursor.go_to(len(cursor.line.turns))

    @property
    def is_working(self) -> bool:
        return self._search.busy

    @property
    def mistake(self) -> Finding | None:
        finding = self.findings.get(self.ply)
        return finding if finding and finding.better and not self.shows_summary else None

    @property
    def shows_summary(self) -> bool:
        """It follows the last mistake, and also stands at the end of the game unless that is one."""
        if self.is_working or len(self.findings) < len(self.cursor.line.turns) or not self.cursor.at_end:
            return False
        return self._summed_up_at == self.ply or self.ply not in self.mistakes()

    def caption(self) -> Caption:
        """To somebody who played the computer, it speaks only of their own moves."""
        text = summary(self.cursor.line, self.findings, self._own or list(Colour), self._shown_point)
        return Caption(_("To remember"), text)

    def chances(self) -> dict[int, float]:
        """Return Black's estimated chance of winning, from 0 to 1, after each ply that has been reviewed."""
        return {ply: finding.chance for ply, finding in self.findings.items()}

    def mistakes(self) -> list[int]:
        return sorted(ply for ply, finding in self.findings.items() if finding.better)

    def scene(self) -> Scene:
        scene, finding = position(self.cursor.line, self.ply), self.mistake
        if finding and finding.better:
            scene = scene._replace(marked=[*finding.threat, finding.better], labels={finding.better: "!"})
            if finding.turn.point:
                scene = scene._replace(badges={finding.turn.point: verdicts.SIGNS[finding.verdict.value]})
        return scene.transformed(self.cursor.symmetry)._replace(numbers=self.numbers())

    def flags(self) -> Mapping[int, str]:
        return {ply: verdicts.SIGNS[self.findings[ply].verdict.value] for ply in self.mistakes()}

    def subtitle(self) -> str:
        record = self.cursor.record
        return wording.record_terms(record) if record.rule_is_assumed else ""

    def status(self) -> str:
        done, total = len(self.findings), len(self.cursor.line.turns)
        progress = _("Reviewed {done} of {total} moves").format(done=done, total=total) if done < total else ""
        return wording.joined(progress, _("?? loses, ?! misses a win, ? looks weak"))

    def message_text(self) -> str:
        if self.mistake:
            return verdicts.sentence(self.mistake, self._shown_point)
        if self.shows_summary:
            return ""
        if self.is_working:
            return _("Looking for the turning points…")
        count = len(self.mistakes())
        if count:
            text = ngettext("{count} turning point was found.", "{count} turning points were found.", count)
            return text.format(count=count)
        return _("No mistake was found.")

    def record(self) -> Record:
        """A copy of the record, with the findings as comments and variations."""
        editor = Editor()
        for ply in self.mistakes():
            _annotate(editor, self.cursor.line, self.findings[ply])
        annotated = sgf.read(sgf.write(self.cursor.record))[0]
        editor.discard()
        return annotated

    def commands(self) -> Handlers:
        mistake, has_mistakes = self.mistake, bool(self.mistakes())
        commands = {
            **self.stepper.commands(),
            **practice_commands(self),
            **rule_commands(self.cursor.record.rule, self._set_rule),
            "mistake": Handler(partial(self._next_mistake, 1), has_mistakes),
            "mistake_before": Handler(partial(self._next_mistake, -1), has_mistakes),
            "try_again": Handler(self._try_again, mistake is not None),
            "make_puzzle": self.app.link("make_puzzle", not self.app.forbids_help),
            "cancel": Handler(self._search.close, self.is_working),
        }
        if mistake and mistake.line:
            commands["win"] = Handler(partial(self._show_win, mistake))
        else:
            commands["finish"] = finish_command(self.app, self.cursor)
        return commands

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper, self._search]

    def poll(self) -> bool:
        """The findings come last move first, so the first turning point is known only at the end of the search."""
        changed = super().poll()
        while self._arrivals:
            self._take(self._arrivals.popleft())
            changed = True
        self._has_stayed_put = self._has_stayed_put and self.cursor.at_end
        if self._has_stayed_put and not self.is_working and self.mistakes():
            self._has_stayed_put = False
            self.stepper.go_to(self.mistakes()[0])
            changed = True
        return changed

    def _next_mistake(self, step: int) -> None:
        """After the last comes the summary, and then the first again."""
        plies = self.mistakes() if step > 0 else self.mistakes()[::-1]
        ahead = [ply for ply in plies if (ply - self.ply) * step > 0]
        sums_up = step > 0 and not (ahead or self.shows_summary or self.is_working)
        self._summed_up_at = len(self.cursor.line.turns) if sums_up else None
        self.stepper.go_to(self._summed_up_at or (ahead or plies)[0])

    def is_at_the_last_mistake(self) -> bool:
        return not (self.is_working or self.shows_summary) and all(ply <= self.ply for ply in self.mistakes())

    def _shown_point(self, point: Point) -> str:
        return wording.point(self.cursor.shown(point))

    def _show_win(self, finding: Finding) -> None:
        start = self.ply - 1 if finding.verdict is Verdict.MISSED_WIN else self.ply
        self.app.visit(Finish(self.app, self.cursor.at_position(start), list(finding.line), finding.line[-1].colour))

    def _try_again(self) -> None:
        game = self.cursor.line.game(self.ply - 1).transformed(self.cursor.symmetry)
        level = max(seat.level for seat in [PERSON, *seats_of(self.cursor.record)]) or _SPARRING_LEVEL
        info = Info(with_current_names(self.app).black_name)
        state = MatchState.played_on_from(game, info, (PERSON, computer(level)))
        state.aids.add(Aid.RETRY)
        if game.turn is Colour.WHITE:
            state.swap()
        self.app.visit(Retry(self.app, state))

    def _set_rule(self, rule: Rule) -> None:
        self._search.close()
        state_rule(self.app, self.cursor.record, rule)
        self.findings.clear()
        self._arrivals.clear()
        self._search.start(self._work)

    def _work(self, should_stop: Callable[[], bool]) -> None:
        for finding in reviewer.review(self.cursor.line, should_stop):
            self._arrivals.append(finding)

    def _take(self, finding: Finding) -> None:
        self.findings[finding.ply] = finding
        puzzle = puzzles.puzzle_from(self.cursor.line, finding) if finding.turn.colour in self._own else None
        if puzzle:
            self.app.store.own_puzzles.add(puzzles.to_text(puzzle))


def _annotate(editor: Editor, line: Line, finding: Finding) -> None:
    """A comment on the move, the better move as a variation, and the win that was missed or allowed."""
    node = line.node(finding.ply)
    editor.comment(node, "\n".join(filter(None, [node.comment, verdicts.sentence(finding)])))
    before, after = line.node(finding.ply - 1, last=True), line.node(finding.ply, last=True)
    better = [Move(finding.turn.colour, finding.better)] if finding.better else []
    if finding.verdict is Verdict.MISSED_WIN:
        _add_variation(editor, before, finding.line or better)
    else:
        _add_variation(editor, before, better)
        _add_variation(editor, after, finding.line)


def _add_variation(editor: Editor, node: Node, moves: Sequence[Move]) -> None:
    if node.children:  # Else it would become the main line.
        editor.add_line(node, moves)
