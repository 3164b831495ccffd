"""The match in progress. A restart or a rematch makes a new one, which keeps only the seats."""

from __future__ import annotations

from gobang.controller.play import pair_history
from gobang.controller.play.autosave import Autosave, today
from gobang.controller.play.hints import Hints
from gobang.controller.play.match_players import MatchPlayers
from gobang.controller.play.seats import Seat, Seats
from gobang.controller.play.timekeeper import Timekeeper
from gobang.controller.shell.app import App
from gobang.controller.shell.background import POLL_INTERVAL
from gobang.model.actions import Action, Ask, OfferKind, Place, Resign
from gobang.model.board import Colour, Point
from gobang.model.game import IllegalMove
from gobang.model.match import Match
from gobang.model.match_state import Aid, MatchState
from gobang.model.notation import typed_point
from gobang.model.seats import PERSON
from gobang.persistence.saved_game import new_id
from gobang.persistence.saves import SaveFile

_PULSES_A_SECOND = 3
_ANY_MOVE = Place(Point(0, 0))  # `Match.allows` does not look at the point.


class LiveMatch:
    """A match in progress, with its seats, clocks, hints and autosave. Its wording is in `words`."""

    def __init__(self, app: App, state: MatchState, seats: tuple[Seat, Seat], slot: SaveFile | None = None) -> None:
        """Set up the match, and tell the seats of it if it is new.

        `seats` begins with the player who began the series. `slot` is the save of a game that is being continued.
        """
        state.id = state.id or new_id()
        self.state = state
        self.game = state.game
        self.players = MatchPlayers(app, state, is_new=not slot)
        self.match = Match(state, self._on_match_changed)
        self.seats = Seats(self.match, *seats)
        self.autosave = Autosave(app.store, state, slot)
        self.timekeeper = Timekeeper(self.seats, app.clock, self.autosave.save)
        self.hints = Hints(self.game)
        self.refusal: IllegalMove | None = None  # The reason why the last move was not played.
        self.pending: Point | None = None  # The point that was clicked once and waits for a confirming click.
        self.pulse = 0  # This counts up while a seat thinks, and drives the animated dots.
        self._app = app
        self._was_over = False
        self._last_stone_count = self._stone_count()
        black, white = (self.seats[colour].title() or state.info.name(colour) for colour in Colour)
        state.info = state.info._replace(black=black, white=white, date=state.info.date or today())
        self.autosave.is_wanted = bool(slot) or not state.is_local or not state.at_screen()
        if not slot:
            for seat in seats:
                seat.begin_match(app.store, state)
                seat.adapt_to_opponent(state)
            if not state.is_local:  # Either side can then resume it, though the other made the only move.
                self.autosave.save()

    def followed_by(self, state: MatchState) -> LiveMatch:
        """End this match, and return the next one between the same seats."""
        self._end()
        return LiveMatch(self._app, state, self.seats.pair)

    # What the people at this screen do

    def actor(self, action: Action) -> Colour | None:
        """Return the colour of the person at this screen who would do this action, or None if nobody is here.

        If both players are here, a take-back comes from whoever moved last, and all else from the player to move.
        """
        mover = self.match.mover or self.game.turn
        if action != Ask(OfferKind.REGRET):
            return self.state.at_screen(mover)
        players = self.state.step_players()
        return self.state.at_screen(players[-1] if players else mover)

    def can(self, action: Action) -> bool:
        colour = self.actor(action)
        is_ready = self.seats.is_ready or isinstance(action, Resign)
        return colour is not None and is_ready and not self.timekeeper.paused and self.match.allows(colour, action)

    def can_place(self) -> bool:
        return self.can(_ANY_MOVE)

    def may_take(self, point: Point) -> bool:
        """Return whether a person at this screen may play on this point now."""
        try:
            self.match.check(Place(point))
        except IllegalMove:
            return False
        return self.can_place()

    def act(self, colour: Colour, action: Action) -> None:
        self.refusal = None
        self.pending = None
        self.timekeeper.tick()
        was_wanted = self.autosave.is_wanted
        self.autosave.is_wanted = True
        try:
            self.seats.submit(colour, action)
        except IllegalMove as refusal:
            self.refusal = refusal
            self.autosave.is_wanted = was_wanted

    def typed_point(self, text: str) -> Point | None:
        """Return the point that the text names, or None. Text that is neither blank nor a point sets `refusal`."""
        try:
            return typed_point(text, self.game.size) if text.strip() else None
        except IllegalMove as refusal:
            self.refusal = refusal
            return None

    def can_pause(self) -> bool:
        return self.state.is_local and bool(self.timekeeper.running or self.timekeeper.paused)

    def toggle_pause(self) -> None:
        self.timekeeper.tick()
        self.timekeeper.paused = not self.timekeeper.paused
        self.autosave.save()

    @property
    def allows_help(self) -> bool:
        """Whether the computer may help. It may not in a network game or in an event."""
        return self.state.is_local and not self.state.is_event_game

    def can_hint(self) -> bool:
        return self.allows_help and self.can_place() and not self.match.opening_turn

    @property
    def is_hint_free(self) -> bool:
        """Whether a hint would not count as help, which is so before the first move of a new game.

        A hint gives nothing away there, and may come from a late second click on Start, which stood where Hint is.
        """
        return len(self.game.stones) == self.state.head_start

    def ask_for_hint(self) -> None:
        self.refusal = None
        self.match.refused = None
        self.hints.ask()
        if not self.is_hint_free:
            self.note_help()

    def renew_warning(self) -> None:
        """Work out the warning of threats afresh for the player to move. A warning counts as help."""
        is_wanted = self._app.settings.warnings or self.players[self.game.turn].warnings
        if self.hints.warn(is_wanted and self.can_hint()):
            self.note_help()

    def needs_confirming(self) -> bool:
        return self._app.settings.confirm or self.players[self.game.turn].confirm

    def can_hurry(self) -> bool:
        mover = self.match.mover
        return self.state.is_local and mover is not None and self.state.seat(mover) != PERSON

    def hurry(self) -> None:
        self.seats[self.match.mover or self.game.turn].hurry()

    def retitle(self, title: str) -> None:
        self.state.info = self.state.info._replace(title=title)
        self.autosave.save()

    def seat_player(self, colour: Colour, name: str) -> None:
        self.players.seat(colour, name)
        if not self.game.outcome:
            for seat in self.seats:
                seat.adapt_to_opponent(self.state)
        self.renew_warning()
        self.autosave.save()

    # What happens by itself

    @property
    def is_thinking(self) -> bool:
        mover = self.match.mover
        return mover is not None and self.seats[mover].is_busy(self.match, mover)

    def wait_time(self) -> float | None:
        seat_is_busy = any(self.seats[colour].is_busy(self.match, colour) for colour in Colour)
        if self.hints.is_busy or (seat_is_busy and not self.timekeeper.paused):
            return POLL_INTERVAL
        return self.timekeeper.wait_time()

    def poll(self) -> bool:
        """Let the clocks run and the seats act. Return whether anything that is shown has changed."""
        before = self._shown()
        changed = self.timekeeper.tick()
        changed |= self.hints.poll()
        if not self.timekeeper.paused:
            for colour in Colour:
                action = self.seats[colour].action(self.match, colour)
                if action:
                    self.refusal = None
                    self.match.act(colour, action)
        seconds_thinking = max(seat.seconds_thinking() for seat in self.seats)
        self.pulse = int(_PULSES_A_SECOND * seconds_thinking)
        return changed or self._shown() != before

    def checkpoint(self) -> None:
        if self.timekeeper.running:
            self.autosave.save()

    def close(self) -> None:
        self.checkpoint()
        for seat in self.seats:
            seat.close()
        self._end()

    def _end(self) -> None:
        for seat in self.seats:
            seat.end_match()
        self.hints.close()
        self.autosave.close()

    def _shown(self) -> object:
        """Return a value that changes whenever the match or a seat has something new to show."""
        match = self.match
        return match.changes, match.offer, match.refused, self.pulse, [seat.updates for seat in self.seats]

    def _stone_count(self) -> int:
        """Return the number of stones on the board, including the offered fifth moves."""
        return len(self.game.stones) + len(self.state.opening.offers)

    def _on_match_changed(self) -> None:
        game = self.game
        if game.outcome:
            self.players.refresh()  # The win goes under the name that another window may have given its player.
        if game.outcome or self._was_over:
            pair_history.remember_winner(self._app, self.state)
        self._was_over = game.outcome is not None
        if self._stone_count() > self._last_stone_count:
            winner = game.outcome.winner if game.outcome else None
            # The sound of a win is not played when the only person at this screen has lost.
            is_celebrated = winner and winner.other is not self.state.lone_player
            self._app.play_effect("win" if is_celebrated else "stone")
        self._last_stone_count = self._stone_count()
        if len(game.turns) == 1:
            pair_history.remember_head_start(self._app, self.state)
        self.pending = None
        self.refusal = None
        self.renew_warning()
        self.autosave.save()

    def note_help(self) -> None:
        """Record that a hint or a warning was used, which keeps a win off the leaderboard."""
        if Aid.HINT not in self.state.aids:
            self.state.aids.add(Aid.HINT)
            self.autosave.save()
