"""The coach's review of a game: who stood better, and where it turned."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import Callable, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach import verdicts
from gobang.controller.coach.finish import Finish, finish_command
from gobang.controller.coach.summary import summary
from gobang.controller.play.practice import play_the_computer, practice_commands
from gobang.controller.records.cursor import OpenRecord, RecordCursor, position
from gobang.controller.records.record_activity import RecordActivity, rule_commands, set_record_rule
from gobang.controller.shell.app import App
from gobang.controller.shell.background import BackgroundTask, Task
from gobang.controller.shell.display import Caption
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach import review as reviewer
from gobang.engine.coach.findings import Finding
from gobang.formats import sgf
from gobang.i18n import _, ngettext
from gobang.model.board import Colour, Move
from gobang.model.editing import Editor
from gobang.model.record import Line, Node, Record
from gobang.model.rules import Rule
from gobang.model.seats import PERSON
from gobang.persistence.saved_game import seats_of

_POLL_INTERVAL = 0.1
_SPARRING_LEVEL = 5  # The computer's level in a retry of a game that was not played against it.


def review(app: App) -> None:
    """Review the variation on the board, or else the game that has just been played."""
    activity = app.activity
    if isinstance(activity, RecordActivity):
        cursor = activity.cursor.copy()
    else:
        cursor = RecordCursor(OpenRecord(activity.record() or Record()))
    app.visit(Review(app, cursor))


class Review(RecordActivity):
    """The activity that steps through a line of a record, and shows the coach's finding on each move.

    The findings come from a search in the background, which goes on to make them surer. A *remark* is a finding that
    has a sign: a mistake, an oversight, or a move that is still in doubt.
    """

    screen = "review"
    help_topic = "coach"
    may_cover_edits = True

    def __init__(self, app: App, cursor: RecordCursor) -> None:
        super().__init__(app, cursor)
        self.findings: dict[int, Finding] = {}  # The keys are plies.
        # The colours that a person played at this PC. Only their missed wins become the user's own puzzles.
        self._own_colours = {colour for colour, seat in zip(Colour, seats_of(cursor.record)) if seat == PERSON}
        self._arrivals: deque[Finding] = deque()
        self._search = BackgroundTask(_POLL_INTERVAL)
        self._is_cancelled = False
        self._summed_up_at: int | None = None  # The ply at which the summary was opened.
        self._has_stayed_put = True  # The user has not yet moved from the end.
        cursor.go_to(len(cursor.line.turns))

    @property
    def is_working(self) -> bool:
        return self._search.busy

    @property
    def remark(self) -> Finding | None:
        """The remark on the last move shown, if there is one and the summary is not in its place."""
        finding = self.findings.get(self.ply)
        return finding if finding and verdicts.sign(finding) and not self.shows_summary else None

    @property
    def shows_summary(self) -> bool:
        """Whether the summary is shown, which it is only at the end of a completely reviewed line.

        If the last move has a remark, the summary appears only when the user steps on from that remark.
        """
        if self.is_working or self._turns_done() < len(self.cursor.line.turns) or not self.cursor.at_end:
            return False
        return self._summed_up_at == self.ply or self.ply not in self.flags()

    def caption(self) -> Caption:
        """Return the summary. In a game against the computer, it covers only the person's moves."""
        text = summary(self.cursor.line, self.findings, self._own_colours or list(Colour), self.cursor.shown_name)
        return Caption(_("To remember"), text)

    def chances(self) -> dict[int, float]:
        """Return Black's estimated chance of winning, from 0 to 1, after each ply that has been reviewed."""
        return {ply: finding.blacks_chance for ply, finding in self.findings.items()}

    def scene(self) -> Scene:
        scene = position(self.cursor.line, self.ply)
        remark = self.remark
        if remark:
            scene = scene._replace(marked=remark.threat)
            instead = remark.instead
            if instead:
                scene = scene._replace(marked=[*remark.threat, instead], labels={instead: "!"})
            if remark.turn.point:
                scene = scene._replace(badges={remark.turn.point: verdicts.sign(remark)})
        return scene.transformed(self.cursor.symmetry)._replace(numbers=self.numbers())

    def flags(self) -> Mapping[int, str]:
        """Return the sign of each remark, such as "??", by its ply and in order."""
        signs = {ply: verdicts.sign(finding) for ply, finding in sorted(self.findings.items())}
        return {ply: sign for ply, sign in signs.items() if sign}

    def subtitle(self) -> str:
        record = self.cursor.record
        return wording.record_terms(record) if record.rule_is_assumed else ""

    def status(self) -> str:
        done = self._turns_done()
        total = len(self.cursor.line.turns)
        progress = _("Reviewed {done} of {total} moves").format(done=done, total=total) if done < total else ""
        return wording.joined(progress, _("?? grave, ? serious, ?! small, * worth a look"))

    def message_text(self) -> str:
        if self.remark:
            return verdicts.explanation(self.remark, self.cursor.shown_name)
        if self.shows_summary:
            return ""
        if self.is_working:
            return _("Looking for the turning points…")
        count = sum(1 for finding in self.findings.values() if finding.better)
        if count:
            text = ngettext("{count} turning point was found.", "{count} turning points were found.", count)
            return text.format(count=count)
        return _("No turning point was found.")

    def record(self) -> Record:
        """Return a copy of the record, with the findings added as comments and variations."""
        editor = Editor()
        for ply in self.flags():
            _annotate(editor, self.cursor.line, self.findings[ply])
        annotated = sgf.read(sgf.write(self.cursor.record))[0]
        editor.discard()
        return annotated

    def commands(self) -> Handlers:
        remark = self.remark
        has_remarks = bool(self.flags())
        commands = {
            **self.stepper.commands(),
            **practice_commands(self),
            **rule_commands(self.cursor.record.rule, self._set_rule),
            "mistake": Handler(partial(self._next_remark, 1), has_remarks),
            "mistake_before": Handler(partial(self._next_remark, -1), has_remarks),
            "try_again": Handler(self._try_again, remark is not None),
            "make_puzzle": self.app.link("make_puzzle", not self.app.forbids_help),
            "cancel": Handler(self._cancel, self.is_working),
        }
        if remark and remark.has_win_to_show:
            commands["win"] = Handler(partial(self._show_win, remark))
        else:
            commands["finish"] = finish_command(self.app, self.cursor)
        return commands

    def enter(self) -> None:
        """Start the search. On a return it takes up what the coach has proved since, and repeats nothing."""
        super().enter()
        if not self.is_working and not self._is_cancelled:
            self._search.start(self._work)

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper, self._search]

    def poll(self) -> bool:
        """Take the new findings. When the search ends, go to the first remark unless the user has moved."""
        changed = super().poll()
        while self._arrivals:
            self._take(self._arrivals.popleft())
            changed = True
        self._has_stayed_put = self._has_stayed_put and self.cursor.at_end
        if self._has_stayed_put and not self.is_working and self.flags():
            self._has_stayed_put = False
            self.stepper.go_to(min(self.flags()))
            changed = True
        return changed

    def _turns_done(self) -> int:
        return sum(1 for finding in self.findings.values() if not finding.is_open)

    def _cancel(self) -> None:
        self._is_cancelled = True
        self._search.close()

    def _next_remark(self, step: int) -> None:
        """Go to the next remark if `step` is 1, or to the previous one if it is -1.

        After the last remark comes the summary, and then the first remark again.
        """
        plies = list(self.flags())[::step]
        ahead = [ply for ply in plies if (ply - self.ply) * step > 0]
        opens_summary = step > 0 and not (ahead or self.shows_summary or self.is_working)
        if opens_summary:
            self._summed_up_at = len(self.cursor.line.turns)
            self.stepper.go_to(self._summed_up_at)
        else:
            self._summed_up_at = None
            self.stepper.go_to(ahead[0] if ahead else plies[0])

    def is_at_the_last_remark(self) -> bool:
        return not (self.is_working or self.shows_summary) and all(ply <= self.ply for ply in self.flags())

    def _show_win(self, finding: Finding) -> None:
        """Open the win that the move missed, or else the one that it allowed. A deep one is played out only now."""
        colour = finding.turn.colour
        start, winner = (self.ply - 1, colour) if finding.missed_a_win else (self.ply, colour.other)
        finish = Finish(self.app, self.cursor.at_position(start), list(finding.line), winner)
        self.app.visit(finish)
        if not finding.line:
            finish.search([winner])

    def _try_again(self) -> None:
        played_level = max(seat.level for seat in [PERSON, *seats_of(self.cursor.record)])
        play_the_computer(self.app, self.cursor, self.ply - 1, played_level or _SPARRING_LEVEL)

    def _set_rule(self, rule: Rule) -> None:
        self._search.close()
        set_record_rule(self.app, self.cursor.record, rule)
        self.findings.clear()
        self._arrivals.clear()
        self._is_cancelled = False
        self._search.start(self._work)

    def _work(self, should_stop: Callable[[], bool]) -> None:
        for finding in reviewer.review(self.cursor.line, should_stop):
            self._arrivals.append(finding)

    def _take(self, finding: Finding) -> None:
        """Keep a finding. If it is on the user's move and makes a puzzle, add that to their own puzzles."""
        self.findings[finding.ply] = finding
        if finding.turn.colour in self._own_colours and not finding.is_open:
            puzzle = puzzles.puzzle_from(self.cursor.line, finding)
            if puzzle:
                self.app.store.own_puzzles.add(puzzles.to_text(puzzle))


def _annotate(editor: Editor, line: Line, finding: Finding) -> None:
    """Add a finding to the record: a comment, and variations for the better move and the win missed or allowed."""
    node = line.node(finding.ply)
    editor.comment(node, "\n".join(filter(None, [node.comment, verdicts.explanation(finding)])))
    before = line.node(finding.ply - 1, last=True)
    after = line.node(finding.ply, last=True)
    better = [Move(finding.turn.colour, finding.better)] if finding.better else []
    if finding.missed_a_win:
        _add_variation(editor, before, finding.line or better)
    else:
        _add_variation(editor, before, better)
        _add_variation(editor, after, finding.line)


def _add_variation(editor: Editor, node: Node, moves: Sequence[Move]) -> None:
    if node.children:  # After a last move, the variation would become the main line.
        editor.add_line(node, moves)
