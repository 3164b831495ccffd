"""What the following side has agreed to, so that a resumed game can hold nothing else of its doing."""

from __future__ import annotations

import hashlib
from typing import Callable, Iterable, List, Tuple

from gobang.model.actions import Action, Answer, Step, word_of
from gobang.model.board import Colour
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.network import codec

Rows = List[Tuple[str, str]]  # a position, and the text of what may happen in it
RESTORE = "restore"  # followed by the steps as they stood before a take-back
_BEHIND = ("", "behind")


def _position(state: MatchState) -> str:
    facts = {name: value for name, value in codec.state_of(state, Colour.BLACK).items() if not name.endswith("_left")}
    return hashlib.sha256(repr((sorted(facts.items()), state.seats)).encode()).hexdigest()[:16]


def _text(action: Action) -> str:
    """An answer names the kind of offer, since serials start again at each resumption."""
    if isinstance(action, Answer):
        return f"{'accept' if action.accepted else 'refuse'} {action.offer.kind.value}"
    return codec.action_text(action)


class Consents:
    """Our proposals, each good only in the position where it was made. `write` stores them under a game's id."""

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
        here = _position(state)
        return [text for position, text in self._rows if position == here]

    def give(self, match: Match, action: Action, forget_earlier: bool) -> None:
        here = _position(match.state)
        kept = [row for row in self._rows if row[0] == here or not forget_earlier]
        self._set(match.state, [*kept, (here, _text(action))])

    def withdraw(self, state: MatchState, action: Action) -> None:
        self._set(state, [row for row in self._rows if row[1] != _text(action)])

    def withdraw_all_in(self, state: MatchState) -> None:
        here = _position(state)
        self._set(state, [row for row in self._rows if row[0] != here or row[1].startswith(RESTORE)])

    def note_take_back(self, state: MatchState, before: Iterable[Step]) -> None:
        words = " ".join(word_of(step.action) for step in before)
        self._set(state, [*self._rows, (_position(state), f"{RESTORE} {words}")])

    def note_leader(self, state: MatchState, behind: bool) -> None:
        others = [row for row in self._rows if row != _BEHIND]
        self._set(state, [*others, _BEHIND] if behind else others)

    def _set(self, state: MatchState, rows: Rows) -> None:
        if rows != self._rows:
            self._rows = rows
            self._write(state.id, rows)
