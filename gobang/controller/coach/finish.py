"""A forced win that the computer found, to step through. It is never mixed with the record's own moves."""

from __future__ import annotations

from functools import partial

from gobang.art.scene import Scene
from gobang.controller.records.replay import Replay
from gobang.controller.shell.background import BackgroundTask
from gobang.controller.text import captions, wording
from gobang.controller.text.messages import describe
from gobang.engine.coach.finish import find_finish, shipped_finish
from gobang.i18n import _
from gobang.model.board import Colour, Move, Point
from gobang.model.game import Game, IllegalMove
from gobang.model.record import Record
from gobang.model.rules import Ending

_TICK = 0.05


def stops_early(replay: Replay) -> bool:
    """Whether it stands at the end of a record that no five, foul or draw has ended."""
    line = replay.line
    if replay.screen in ("continuation", "study") or not replay.at_end or not line.stones(replay.ply):
        return False
    outcome = line.outcome() if line.is_main else line.outcome_on_board(replay.ply)
    return not outcome or (outcome.winner is not None and outcome.ending not in (Ending.FIVE, Ending.FOUL))


def show_finish(replay: Replay) -> None:
    line, ply = replay.line, replay.ply
    outcome, moves = line.outcome() if line.is_main else None, shipped_finish(line)
    winner = outcome.winner if outcome else None
    finish = Finish(replay, ply, moves or [], winner or line.turn(ply))
    replay.app.visit(finish)
    if moves is None:
        finish.search([winner] if winner else [line.turn(ply), line.turn(ply).other])


class Finish(Replay):
    screen = "continuation"

    def __init__(self, source: Replay, start: int, moves: list[Move], attacker: Colour) -> None:
        """It goes on from the position after `start` moves of another replay."""
        old = source.line.record
        record = Record(old.size, old.rule)
        record.info, record.first = captions.info(old), source.line.turn(start)
        record.rule_is_assumed = old.rule_is_assumed
        record.root.setup.update(source.line.stones(start))
        super().__init__(source.app, record)
        self.symmetry = source.symmetry
        self._attacker = attacker
        self._task = BackgroundTask()
        self._news = ""
        self._searched = record.root  # where the moves that are being looked for will go
        self._append(moves)

    def heading(self) -> str:
        return _("The computer's continuation. These moves were not played.")

    def numbers(self) -> dict[Point, int]:
        return {move.point: number for number, move in enumerate(self.moves[: self.ply], 1)}

    def scene(self) -> Scene:
        scene = super().scene()
        return scene._replace(to_place=self._attacker.other, cursor=self.cursor()) if self.can_place() else scene

    def banner(self) -> str:
        attacker, defender = wording.colour(self._attacker), wording.colour(self._attacker.other)
        if self._task.busy:
            return _("Looking for a forced win…")
        if self._news:
            return self._news
        if self.at_end:
            won = self.line.outcome_on_board(self.ply)
            return _("{colour} makes five.").format(colour=attacker) if won else _("No forced win was found from here.")
        text = _("{colour} wins by force. Press Enter for each move.").format(colour=attacker)
        other = _("Or click another defence for {colour}.").format(colour=defender) if self.can_place() else ""
        return wording.sentences(text, other)

    def can_place(self) -> bool:
        return not self._task.busy and not self.at_end and self.line.turn(self.ply) is not self._attacker

    def go_to(self, ply: int) -> None:
        super().go_to(ply)
        self._news = ""

    def search(self, attackers: list[Colour]) -> None:
        """From the end of the line."""
        record, line, end = self.line.record, self.line, len(self.line.moves)
        find = partial(find_finish, record.size, record.rule, line.stones(end), line.turn(end))
        self._task.start(
            lambda stop: next(filter(None, (find(colour, stop) for colour in attackers)), []), self._append
        )

    def wait_time(self) -> float | None:
        return _TICK if self._task.busy else super().wait_time()

    def poll(self) -> bool:
        return self._task.poll() | super().poll()

    def close(self) -> None:
        self._task.cancel()

    def _try(self, point: Point) -> None:
        if not self.can_place():
            return
        record, colour = self.line.record, self._attacker.other
        try:
            game = Game(record.size, record.rule, setup=self.line.stones(self.ply), first=colour)
            game.transformed(self.symmetry).check(self.shown(point))
        except IllegalMove as refusal:
            self._news = describe(refusal)
            return
        parent = self.line.node(self.ply)
        self._choose([parent, parent.add(Move(colour, point))])
        self.step(1)
        self._searched = self.line.node(self.ply)
        self.search([self._attacker])

    def _append(self, moves: list[Move]) -> None:
        node = self._searched
        for move in moves:
            node = node.add(move)
        self._attacker = moves[-1].colour if moves else self._attacker
        self._retrace(self.ply)
