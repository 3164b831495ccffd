"""Stepping through a record and its variations."""

from __future__ import annotations

from string import ascii_uppercase
from typing import TYPE_CHECKING, Sequence

from gobang.art.scene import Scene
from gobang.controller.play.activity import Play
from gobang.controller.shell.activity import BoardActivity
from gobang.controller.text import captions, wording
from gobang.formats import sgf
from gobang.i18n import _, language
from gobang.model.board import Colour, Move, Point, combined, reverse
from gobang.model.record import Info, Line, Node, Record
from gobang.model.rules import Rule, forbidden_points
from gobang.persistence.origin import Origin, fingerprint
from gobang.persistence.saved_game import SavedGame

if TYPE_CHECKING:
    from gobang.controller.shell.app import App

AUTOPLAY_INTERVAL = 1.0
MIRROR, QUARTER_TURN = 1, 5


def position(line: Line, ply: int) -> Scene:
    """A line's stones after `ply` moves, with the marks that belong to the record."""
    outcome = line.outcome_on_board(ply)
    return Scene(
        line.record.size,
        line.stones(ply),
        last=line.moves[ply - 1].point if ply else None,
        five=outcome.line if outcome else (),
        preset={move.point for move in line.moves[: min(ply, line.record.preset)]},
    )


def final_position(record: Record) -> Scene:
    line = Line(record)
    return position(line, len(line.moves))


class Replay(BoardActivity):
    """`line` is in the record's own points. All that is shown or clicked is turned by `symmetry`."""

    screen = "replay"

    def __init__(self, app: App, record: Record, origin: Origin | None = None) -> None:
        super().__init__(app, record.size)
        origin = origin or Origin()
        self.origin = origin._replace(fingerprint=origin.fingerprint or fingerprint(record))
        self.line = Line(record)
        self.symmetry = 0
        self._choices: dict[Node, Node] = {}  # at each fork, the variation that was last walked
        self._ply = 0
        self._next_step: float | None = None

    def follow(self, other: Replay) -> None:
        """Show the line and the moment that another view shows, of this record or of a copy of it."""
        self.symmetry = other.symmetry
        for ply, move in enumerate(other.line.moves):
            path = None if self.line.moves[ply : ply + 1] == [move] else self.line.variations(ply).get(move.point)
            if path:
                self._choose(path)
            if ply >= len(self.line.moves):
                break
        self.go_to(other.ply)

    # What is shown

    @property
    def moves(self) -> Sequence[Move]:
        return [Move(colour, self.shown(at)) for colour, at in self.line.moves] if self.symmetry else self.line.moves

    @property
    def ply(self) -> int:
        return self._ply

    @property
    def at_end(self) -> bool:
        return self._ply == len(self.line.moves)

    @property
    def autoplaying(self) -> bool:
        return self._next_step is not None

    def shown(self, point: Point) -> Point:
        return point.transformed(self.symmetry, self.line.record.size)

    def unshown(self, point: Point) -> Point:
        return point.transformed(reverse(self.symmetry), self.line.record.size)

    def record(self) -> Record:
        return self.line.record

    def scene(self) -> Scene:
        return self._scene().transformed(self.symmetry)._replace(numbers=self.numbers())

    def _scene(self) -> Scene:
        scene, record = position(self.line, self._ply), self.line.record
        turn = self.line.turn(self._ply)
        forbidden = {} if scene.five else forbidden_points(dict(scene.stones), record.size, record.rule, turn)
        options = list(self.line.variations(self._ply))
        if len(options) < 2 and not (options and self.at_end):
            return scene._replace(forbidden=forbidden, labels=self.line.labels(self._ply))
        labels = {**dict(zip(options, [*ascii_uppercase, *"+" * len(options)])), **self.line.labels(self._ply)}
        current = [move.point for move in self.line.moves[self._ply : self._ply + 1]]
        return scene._replace(forbidden=forbidden, labels=labels, marked=current)

    def name(self, colour: Colour) -> str:
        return captions.info(self.line.record).name(colour)

    def turn(self) -> Colour | None:
        return None if self.at_end else self.line.turn(self._ply)

    def heading(self) -> str:
        record = self.line.record
        opening = "" if self.line.stones(0) else captions.opening(self.line.moves, record.size)
        terms = wording.joined(wording.record_terms(record), opening)
        return "\n".join(filter(None, [captions.occasion(captions.info(record)), terms]))

    def status(self) -> str:
        fork = _("Click a letter, or press ↑ ↓, for another variation") if self.at_fork() else ""
        return wording.joined(self._progress(), "" if self.at_end else _("Enter plays the next move"), fork)

    def banner(self) -> str:
        if self.at_end:
            outcome = self.line.outcome() if self.line.is_main else self.line.outcome_on_board(self._ply)
            end = _("The record ends here.") if self.line.is_main else _("This variation ends here.")
            return wording.sentences(wording.outcome(outcome) if outcome else "", end)
        if self._ply == 0:
            return _("Press Enter to play each move.")
        preset = self._ply <= self.line.record.preset
        return _("The organisers placed the stones marked with a square.") if preset else ""

    def comment(self) -> str:
        translated = "" if self._ply else sgf.root_text(self.line.record, "C" + language().upper())
        return translated or self.line.comment(self._ply)

    # Moving about

    def go_to(self, ply: int) -> None:
        self._ply = max(0, min(ply, len(self.line.moves)))
        self._next_step = None

    def step(self, moves: int) -> None:
        self.go_to(self._ply + moves)
        if moves > 0:
            self.app.cue("stone")

    def at_fork(self) -> bool:
        return len(self.line.variations(self._ply)) > (0 if self.at_end else 1)

    def next_variation(self, step: int) -> None:
        options = self.line.variations(self._ply)
        index = 0 if self.at_end else list(options).index(self.line.moves[self._ply].point) + step
        self._choose(list(options.values())[index % len(options)])

    def place(self, point: Point) -> None:
        point = self.unshown(point)
        path = self.line.variations(self._ply).get(point)
        if path:
            self._choose(path)
            self.step(1)
        else:
            self._try(point)

    def turn_board(self, symmetry: int) -> None:
        self.symmetry = combined(self.symmetry, symmetry)

    def set_rule(self, rule: Rule) -> None:
        """For a file that names none, or the wrong one."""
        self.line.record.rule, self.line.record.rule_is_assumed = rule, False
        self.app.remark = _("The rule of this record is now: {rule}").format(rule=wording.rule(rule))

    def toggle_autoplay(self) -> None:
        if self.autoplaying:
            self._next_step = None
        else:
            self.go_to(0 if self.at_end else self._ply)
            self._advance()

    def play_from_here(self) -> None:
        game, settings = self.line.game(self._ply), self.app.settings
        if game.outcome:
            self.app.remark = _("The game is over here. Step back to play on from an earlier position.")
        else:
            info = Info(settings.black_name, settings.white_name)
            self.app.start(Play(self.app, SavedGame.played_on_from(game.transformed(self.symmetry), info)))

    def enter(self) -> None:
        self._retrace(self._ply)  # The record may have been edited.

    def wait_time(self) -> float | None:
        if self._next_step is None or self.app.activity is not self:
            return None
        return max(0.0, self._next_step - self.app.clock())

    def poll(self) -> bool:
        due = self._next_step is not None and self.app.activity is self and self._next_step <= self.app.clock()
        if due:
            self._advance()
        return due

    def _progress(self) -> str:
        return _("Move {number} of {total}").format(number=self._ply, total=len(self.line.moves))

    def _try(self, point: Point) -> None:
        """A click on a point that is no variation."""

    def _choose(self, path: list[Node]) -> None:
        self._choices.update(zip(path, path[1:]))
        self._retrace(self._ply)

    def _retrace(self, ply: int) -> None:
        self.line = Line(self.line.record, self._choices)
        self.go_to(ply)

    def _advance(self) -> None:
        self.step(1)
        if not self.at_end:
            self._next_step = self.app.clock() + AUTOPLAY_INTERVAL
