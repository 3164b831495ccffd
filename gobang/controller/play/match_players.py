"""The remembered players who have the seats of a match."""

from __future__ import annotations

from gobang.controller.play import pair_history
from gobang.controller.players.roster import choose_player, note_ids, player_named, roster_of, seat_pair
from gobang.controller.shell.app import App
from gobang.model.board import Colour
from gobang.model.match_state import MatchState
from gobang.model.players import GUEST, THE_GUEST, Player
from gobang.model.seats import PERSON
from gobang.model.series import Series


class MatchPlayers:
    """The remembered player of each colour in a match, whose name and id are kept in step with the roster.

    In a new game, a name that the roster lacks makes a new player.
    """

    def __init__(self, app: App, state: MatchState, is_new: bool) -> None:
        self._app = app
        self._state = state
        self._is_new = is_new
        self._score: tuple[tuple[str, str], Series | None] | None = None  # The ids, and their `earlier_score`.
        self.refresh()
        if is_new:
            note_ids(app, [self[colour] for colour in Colour])

    def __getitem__(self, colour: Colour) -> Player:
        return self._roster.by_id(self._state.player_id(colour)) or THE_GUEST

    @property
    def earlier_score(self) -> Series | None:
        """The score of all earlier games between two named players, or None for any other pair."""
        ids = self._state.player_ids
        if not self._score or self._score[0] != ids:
            self._score = ids, pair_history.earlier_score(self._app, self._state)
        return self._score[1]

    def refresh(self) -> None:
        """Read the roster again, and update the match's names and ids from it.

        Players may have been changed since, or a roster that could not be read may be readable now.
        """
        state = self._state
        self._roster = roster_of(self._app)
        for colour in Colour:
            name = state.info.name(colour)
            if state.seat(colour) == PERSON and name and not state.player_id(colour):
                player = player_named(self._app, name) if self._is_new else self._roster.by_name(name)
                self._put(colour, name, player or THE_GUEST)
                self._roster = roster_of(self._app)
            if self[colour].name:
                self._put(colour, self[colour].name, self[colour])

    def seat(self, colour: Colour, name: str) -> None:
        """Give this colour's seat to the named player, and remember that in the settings.

        Choosing the other seat's player swaps the two.
        """
        player = player_named(self._app, name)
        previous = self[colour]
        if player.name and player.id == self[colour.other].id:
            self._put(colour.other, previous.name, previous)
        self._put(colour, player.name or name, player)
        self._remember()
        self._roster = roster_of(self._app)

    def _put(self, colour: Colour, name: str, player: Player) -> None:
        state = self._state
        player_id = "" if player.id == GUEST else player.id
        black_id, white_id = state.player_ids
        if colour is Colour.BLACK:
            state.info = state.info._replace(black=name)
            state.player_ids = (player_id, white_id)
        else:
            state.info = state.info._replace(white=name)
            state.player_ids = (black_id, player_id)

    def _remember(self) -> None:
        state = self._state
        if state.lone_player:
            choose_player(self._app, state.info.name(state.lone_player))
        else:
            seat_pair(self._app, state.info.name(state.series.first), state.info.name(state.series.first.other))
