"""The switch Review of a replay: the coach's marks on who stood better, and where the game turned."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import Callable, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach import fair_play, verdicts
from gobang.controller.coach.finish import Finish
from gobang.controller.coach.summary import summary
from gobang.controller.play.playing_on import play_the_computer
from gobang.controller.records.record_activity import RecordActivity
from gobang.controller.shell.background import BackgroundTask
from gobang.controller.shell.display import Caption
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.engine.coach import puzzles
from gobang.engine.coach.findings import Finding
from gobang.formats import sgf
from gobang.i18n import _, ngettext
from gobang.model.board import Colour, Move, Turn
from gobang.model.editing import Editor
from gobang.model.record import Line, Node, Record
from gobang.model.rules import Rule
from gobang.model.seats import PERSON
from gobang.persistence.saved_game import seats_of

_START_DELAY = 0.02  # A search waits this long, so that the position is painted first.
_POLL_INTERVAL = 0.1
_SPARRING_LEVEL = 5  # The computer's level in a retry of a game that was not played against it.


class Review:
    """A task that finds the coach's verdict on each move of the line on `board`, while it is on, and presents them.

    The findings come from a search in the background, which goes on to make them surer. A *remark* is a finding that
    has a sign: a mistake, an oversight, or a move that is still in doubt.
    """

    def __init__(self, board: RecordActivity) -> None:
        self.is_on = False
        self.leads_the_way = False  # The cursor is to go from the end to the first remark, once that is found.
        self._app = board.app
        self._stepper = board.stepper
        self._cursor = board.cursor
        self._reviewed: tuple[Rule, list[Turn]] | None = None  # The play that `_findings` are about.
        self._findings: dict[int, Finding] = {}
        self._arrivals: deque[Finding] = deque()
        self._search = BackgroundTask(_POLL_INTERVAL)
        self._is_cancelled = False
        self._summed_up_at: int | None = None  # The ply at which the summary was opened.

    @property
    def findings(self) -> dict[int, Finding]:
        """The findings on the line that is on the board, by ply. Moves that are only tried have none."""
        if not self.is_on or self._is_outdated():
            return {}
        last = self._cursor.own_ply if self._cursor.is_on_a_detour else len(self._cursor.line.turns)
        return {ply: finding for ply, finding in self._findings.items() if ply <= last}

    @property
    def is_working(self) -> bool:
        return self._search.busy or self._is_outdated()

    @property
    def remark(self) -> Finding | None:
        """The remark on the last move shown, if there is one and the summary is not in its place."""
        finding = self.findings.get(self._cursor.ply)
        return finding if finding and verdicts.sign(finding) and not self.shows_summary else None

    @property
    def shows_summary(self) -> bool:
        """Whether the summary is shown, which it is only at the end of a completely reviewed line.

        If the last move has a remark, the summary appears only when the user steps on from that remark.
        """
        cursor = self._cursor
        is_complete = self.is_on and not self.is_working and self._turns_done() >= len(cursor.line.turns)
        if not is_complete or not cursor.at_end:
            return False
        return self._summed_up_at == cursor.ply or cursor.ply not in self.flags()

    def caption(self) -> Caption:
        """Return the summary. In a game against the computer, it covers only the person's moves."""
        cursor = self._cursor
        text = summary(cursor.line, self.findings, self._own_colours() or list(Colour), cursor.shown_name)
        return Caption(_("To remember"), text)

    def chances(self) -> dict[int, float]:
        """Return Black's estimated chance of winning, from 0 to 1, after each ply that has been reviewed."""
        return {ply: finding.blacks_chance for ply, finding in self.findings.items()}

    def on_board(self, scene: Scene) -> Scene:
        """Return the scene with the remark on its last move: its sign, the threat and the better move."""
        remark = self.remark
        if not remark:
            return scene
        shown = self._cursor.to_board
        better = [shown(remark.instead)] if remark.instead else []
        return scene._replace(
            marked=[*map(shown, remark.threat), *better],
            labels={**scene.labels, **dict.fromkeys(better, "!")},
            badges={shown(remark.turn.point): verdicts.sign(remark)} if remark.turn.point else {},
        )

    def flags(self) -> Mapping[int, str]:
        """Return the sign of each remark, such as "??", by its ply and in order."""
        signs = {ply: verdicts.sign(finding) for ply, finding in sorted(self.findings.items())}
        return {ply: sign for ply, sign in signs.items() if sign}

    def status(self) -> str:
        done = self._turns_done()
        total = len(self._cursor.own_line.turns)
        progress = _("Reviewed {done} of {total} moves").format(done=done, total=total) if done < total else ""
        return wording.joined(progress, _("?? grave, ? serious, ?! small, * worth a look"))

    def message_text(self) -> str:
        if self.remark:
            return verdicts.explanation(self.remark, self._cursor.shown_name)
        if self.shows_summary or self._cursor.is_on_a_detour:
            return ""
        if self.is_working:
            return _("Looking for the turning points…")
        count = sum(1 for finding in self.findings.values() if finding.better)
        if count:
            text = ngettext("{count} turning point was found.", "{count} turning points were found.", count)
            return text.format(count=count)
        return _("No turning point was found.")

    def record(self) -> Record:
        """Return the record, or if there are remarks a copy that has them as comments and variations."""
        record = self._cursor.record
        if not self.flags():
            return record
        editor = Editor(record)
        try:
            for ply in self.flags():
                _annotate(editor, self._cursor.own_line, self.findings[ply])
            return sgf.read(sgf.write(record))[0]
        finally:
            editor.discard()

    def toggle(self) -> None:
        self.is_on = not self.is_on and fair_play.allow_help(self._app, self._cursor.record)
        self.forget()

    def forget(self) -> None:
        """Drop the findings, as is needed after an edit. The next poll begins again if the review is on."""
        self._search.close()
        self._reviewed = None
        self._findings.clear()
        self._arrivals.clear()
        self._is_cancelled = False

    def resume(self) -> None:
        """Search once more, to take up what the coach has proved since. Nothing is repeated."""
        if self.is_on and not self.is_working and not self._is_cancelled:
            self._search.start(partial(self._work, self._cursor.own_line))

    def commands(self) -> Handlers:
        """Return the commands that work while the review is on."""
        remark = self.remark
        has_remarks = bool(self.flags())
        commands = {
            "mistake": Handler(partial(self._next_remark, 1), has_remarks),
            "mistake_before": Handler(partial(self._next_remark, -1), has_remarks),
        }
        if self.is_working:
            commands["cancel"] = Handler(self._cancel)
        if remark:
            commands["try_again"] = Handler(self._try_again)
        if remark and remark.has_win_to_show:
            commands["win"] = Handler(partial(self._show_win, remark))
        return commands

    def wait_time(self) -> float | None:
        return _START_DELAY if self._is_outdated() else self._search.wait_time()

    def poll(self) -> bool:
        """Begin with the line on the board if that is new, and take the findings that have arrived."""
        if self._is_outdated():
            self.forget()
            self._reviewed = self._play()
            self.resume()
        changed = self._search.poll()
        while self._arrivals:
            self._take(self._arrivals.popleft())
            changed = True
        self.leads_the_way = self.leads_the_way and self._cursor.at_end
        if self.leads_the_way and not self.is_working and self.flags():
            self.leads_the_way = False
            self._stepper.go_to(min(self.flags()))
            changed = True
        return changed

    def close(self) -> None:
        self._search.close()

    def _play(self) -> tuple[Rule, list[Turn]]:
        return self._cursor.record.rule, self._cursor.own_line.turns

    def _is_outdated(self) -> bool:
        return self.is_on and self._reviewed != self._play()

    def _own_colours(self) -> set[Colour]:
        """Return the colours that a person played at this PC. Only their missed wins become the user's own puzzles."""
        return {colour for colour, seat in zip(Colour, seats_of(self._cursor.record)) if seat == PERSON}

    def _turns_done(self) -> int:
        return sum(1 for finding in self.findings.values() if not finding.is_open)

    def _cancel(self) -> None:
        self._reviewed = self._play()
        self._is_cancelled = True
        self._search.close()

    def _next_remark(self, step: int) -> None:
        """Go to the next remark if `step` is 1, or to the previous one if it is -1.

        After the last remark comes the summary, and then the first remark again.
        """
        plies = list(self.flags())[::step]
        ahead = [ply for ply in plies if (ply - self._cursor.ply) * step > 0]
        opens_summary = step > 0 and not (ahead or self.shows_summary or self.is_working)
        if opens_summary:
            self._stepper.go_to(self._cursor.own_ply)
            self._summed_up_at = len(self._cursor.line.turns)
            self._stepper.go_to(self._summed_up_at)
        else:
            self._summed_up_at = None
            self._stepper.go_to(ahead[0] if ahead else plies[0])

    def is_at_the_last_remark(self) -> bool:
        return not (self.is_working or self.shows_summary) and all(ply <= self._cursor.ply for ply in self.flags())

    def _show_win(self, finding: Finding) -> None:
        """Open the win that the move missed, or else the one that it allowed. A deep one is played out only now."""
        colour = finding.turn.colour
        start, winner = (self._cursor.ply - 1, colour) if finding.missed_a_win else (self._cursor.ply, colour.other)
        finish = Finish(self._app, self._cursor.at_position(start), list(finding.line), winner)
        self._app.visit(finish)
        if not finding.line:
            finish.search([winner])

    def _try_again(self) -> None:
        played_level = max(seat.level for seat in [PERSON, *seats_of(self._cursor.record)])
        play_the_computer(self._app, self._cursor, self._cursor.ply - 1, played_level or _SPARRING_LEVEL)

    def _work(self, line: Line, should_stop: Callable[[], bool]) -> None:
        from gobang.engine.coach.review import review  # Imported late, because it loads the engine core.

        for finding in review(line, should_stop):
            self._arrivals.append(finding)

    def _take(self, finding: Finding) -> None:
        """Keep a finding. If it is on the user's move and makes a puzzle, add that to their own puzzles."""
        self._findings[finding.ply] = finding
        if finding.turn.colour in self._own_colours() and not finding.is_open:
            puzzle = puzzles.puzzle_from(self._cursor.own_line, finding)
            if puzzle:
                self._app.store.own_puzzles.add(puzzles.to_text(puzzle))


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
