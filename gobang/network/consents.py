"""The follower's consents: the actions that it has proposed to the leader.

A resumed game is accepted only if each new action of the follower's in it has a consent.
"""

from __future__ import annotations

import hashlib
from typing import Callable, Iterable, List, Tuple

from gobang.model.actions import Action, Answer, Step, word_of
from gobang.model.board import Colour
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.network import codec

Rows = List[Tuple[str, str]]  # Each row is a position's hash and the text of what may happen in it.
RESTORE = "restore"  # This word is followed by the steps as they stood before a take-back.
_BEHIND = ("", "behind")  # This row is there while the leader's game lags behind ours.
_HASH_LENGTH = 16


def _position(state: MatchState) -> str:
    """Return a hash of the game's state without its clocks. Such hashes are stored, so their input must not change."""
    fields = codec.state_of(state, Colour.BLACK)
    facts = {name: value for name, value in fields.items() if not name.endswith("_left")}
    text = repr((sorted(facts.items()), state.seats))
    return hashlib.sha256(text.encode()).hexdigest()[:_HASH_LENGTH]


def _text(action: Action) -> str:
    """Return an action as a consent's text. An answer names the offer's kind, since serials restart on resuming."""
    if isinstance(action, Answer):
        verb = "accept" if action.accepted else "refuse"
        return f"{verb} {action.offer.kind.value}"
    return codec.action_text(action)


class Consents:
    """The actions that we have proposed in a game, each valid only in the position where it was proposed.

    They limit what a resumed game may change. `write` is called with the game's id and the rows to store, whenever
    they change.
    """

    def __init__(
        self,
        rows: Iterable[tuple[str, str]] = (),
        write: Callable[[str, Rows], None] = lambda game_id, rows: None,
        is_being_written: Callable[[], bool] = lambda: False,
    ) -> None:
        self.is_being_written = is_being_written
        self._rows = list(rows)
        self._write = write

    @property
    def leader_was_behind(self) -> bool:
        return _BEHIND in self._rows

    def given_in(self, state: MatchState) -> list[str]:
        """Return the text of each consent that was given in this position."""
        here = _position(state)
        return [text for position, text in self._rows if position == here]

    def give(self, match: Match, action: Action, forget_earlier: bool) -> None:
        """Record our consent to an action now. `forget_earlier` drops all rows that are not of this position."""
        here = _position(match.state)
        kept = [row for row in self._rows if row[0] == here or not forget_earlier]
        self._set(match.state, [*kept, (here, _text(action))])

    def withdraw(self, state: MatchState, action: Action) -> None:
        self._set(state, [row for row in self._rows if row[1] != _text(action)])

    def withdraw_all_in(self, state: MatchState) -> None:
        """Withdraw every consent that was given in this position. Notes of take-backs stay."""
        here = _position(state)
        self._set(state, [row for row in self._rows if row[0] != here or row[1].startswith(RESTORE)])

    def note_take_back(self, state: MatchState, before: Iterable[Step]) -> None:
        """Remember the steps as they were `before` a take-back, in case the leader loses that take-back."""
        words = " ".join(word_of(step.action) for step in before)
        self._set(state, [*self._rows, (_position(state), f"{RESTORE} {words}")])

    def note_leader(self, state: MatchState, behind: bool) -> None:
        """Record whether the leader's game lags behind ours."""
        rows = [row for row in self._rows if row != _BEHIND]
        if behind:
            rows.append(_BEHIND)
        self._set(state, rows)

    def _set(self, state: MatchState, rows: Rows) -> None:
        if rows != self._rows:
            self._rows = rows
            self._write(state.id, rows)
