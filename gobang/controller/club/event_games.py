"""Playing one of an event's boards at this PC, and taking its result from the saved game."""

from __future__ import annotations

from contextlib import suppress

from gobang.controller.lists.saved_games import playing
from gobang.controller.play.event_game import EventGame
from gobang.controller.shell.app import App
from gobang.controller.story.replay import Replay
from gobang.model.errors import GobangError
from gobang.model.events.event import BoardResult, Event, Pairing
from gobang.model.match_state import MatchState
from gobang.model.record import Info, Line
from gobang.persistence.saved_game import from_record, new_id


def start(app: App, event: Event, pairing: Pairing, round_number: int) -> str:
    """Open a board's game: the saved one if there is one, and otherwise a new one. Return the game's id."""
    file = f"{pairing.game_id}.sgf"
    open_already = playing(app, file)
    record = app.store.saves.find(pairing.game_id)
    if open_already:
        app.return_to(open_already)
    elif record and (pairing.result or Line(record).outcome()):
        app.visit(Replay.of(app, record))
    elif record:
        state, slot = app.store.saves.resume(file)
        app.visit(EventGame(app, state, slot))
        return state.id
    else:
        assert pairing.white is not None
        names = event.names[pairing.black], event.names[pairing.white]
        state = MatchState.new(event.terms, Info(*names, event=event.name, round=str(round_number)))
        state.id = new_id()
        app.visit(EventGame(app, state))
        return state.id
    return pairing.game_id


def saved_result(app: App, pairing: Pairing) -> BoardResult | None:
    """Return the result of a board's saved game, if that is over. The players may have swapped colours in it."""
    with suppress(GobangError):  # The result can still be entered by hand.
        record = app.store.saves.find(pairing.game_id)
        state = from_record(record) if record else None
        if state and state.game.outcome:
            winner = state.game.outcome.winner
            if not winner:
                return BoardResult.DRAW
            return BoardResult.BLACK if winner is state.series.first else BoardResult.WHITE
    return None
