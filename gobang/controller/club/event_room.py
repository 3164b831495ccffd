"""Running one event: its players, the pairing of each round, and the results."""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.controller.club import event_games, event_sheets
from gobang.controller.club.class_list import paste_a_class_list
from gobang.controller.club.sheet import Cell, Sheet, SheetActivity, number
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.events.event import MOST_ROUNDS, BoardResult, Event, Pairing, System, round_entry
from gobang.model.events.pairing import next_round
from gobang.model.players import Player
from gobang.model.terms import Terms
from gobang.model.text import clean_name
from gobang.persistence.events import EventFile

_PLAYERS, _ROUND, _STANDINGS, _CROSS_TABLE = "players", "round", "standings", "cross table"
_PLAYED = (BoardResult.BLACK, BoardResult.DRAW, BoardResult.WHITE)
_FORFEITS = (BoardResult.BLACK_BY_FORFEIT, BoardResult.BOTH_ABSENT, BoardResult.WHITE_BY_FORFEIT)


class EventRoom(SheetActivity):
    """The activity in which an event is run. Each of its tabs is a sheet."""

    is_for_a_projector = True

    def __init__(self, app: App, file: EventFile) -> None:
        super().__init__(app)
        self._file = file
        self.event = file.read() or Event("", System.SWISS, Terms())
        self.tab = _ROUND if self.event.rounds else _PLAYERS
        self._round = len(self.event.rounds) - 1  # The index of the round that is shown.
        self._enters_forfeits = False

    def title(self) -> str:
        return self.event.name

    def tabs(self) -> dict[str, str]:
        round_title = _("Round {number}").format(number=max(1, self._round + 1))
        return {_PLAYERS: _("Players"), _ROUND: round_title, _STANDINGS: _("Standings"), _CROSS_TABLE: _("Cross table")}

    def status(self) -> str:
        return event_sheets.terms(self.event)

    def make_sheet(self) -> Sheet:
        if self.tab == _PLAYERS:
            return self._entry_sheet()
        if self.tab == _ROUND:
            return self._round_sheet()
        return event_sheets.standings(self.event) if self.tab == _STANDINGS else event_sheets.cross_table(self.event)

    def sheet_for_paper(self) -> Sheet:
        return event_sheets.pairings(self.event, self._round) if self.tab == _ROUND else self.sheet

    def buttons(self) -> Sequence[str]:
        if self.tab == _PLAYERS:
            return "enter_all", "enter_name", "class_list"
        if self.tab == _ROUND:
            return "earlier_round", "later_round", "forfeits", "unpair", "print"
        return "print", "save_table"

    def main_button(self) -> str:
        return "pair"

    def commands(self) -> Handlers:
        event = self.event
        commands = {"pair": Handler(self._pair, len(event.rounds) < MOST_ROUNDS)}
        if self.tab == _PLAYERS:
            commands["enter_all"] = Handler(lambda: self._enter(self._not_yet_entered()), bool(self._not_yet_entered()))
            commands["enter_name"] = Handler(self._ask_for_a_name)
            commands["class_list"] = Handler(partial(paste_a_class_list, self.app, self._enter))
            return commands
        if self.tab == _ROUND:
            commands["earlier_round"] = Handler(partial(self._show_round, self._round - 1), self._round > 0)
            commands["later_round"] = Handler(
                partial(self._show_round, self._round + 1), self._round + 1 < len(event.rounds)
            )
            commands["forfeits"] = Handler(self._toggle_forfeits, bool(event.rounds), self._enters_forfeits)
            commands["unpair"] = Handler(self._ask_to_unpair, 0 <= self._round == len(event.rounds) - 1)
        return {**commands, **self.paper_commands()}

    def enter(self) -> None:
        """Read the event, and enter the results of its games that have ended at this PC."""
        self.event = self._file.read() or self.event
        ended = []
        for round_index, pairings in enumerate(self.event.rounds):
            for board, pairing in enumerate(pairings):
                result = event_games.saved_result(self.app, pairing) if pairing.game_id and not pairing.result else None
                ended += [f"result {round_index} {board} {result.value}"] if result else []
        if ended:
            self._file.add(*ended)
            self.event = self._file.read() or self.event
        self.event.take_names_from(self.app.store.players.read())
        self._round = min(max(0, self._round), len(self.event.rounds) - 1)
        super().enter()

    def _log(self, *entries: str) -> None:
        self._file.add(*entries)
        self.enter()

    # The players

    def _entry_sheet(self) -> Sheet:
        event = self.event
        rows = []
        for index, name in enumerate(event.names):
            is_in = index not in event.withdrawn
            come = Cell(_("Plays"), partial(self._log, f"return {index}"), is_in)
            leave = Cell(_("Does not play"), partial(self._log, f"withdraw {index}"), not is_in)
            rows.append([Cell(name), come, leave])
        for player in self._not_yet_entered():
            come = Cell(_("Plays"), partial(self._enter, [player]))
            rows.append([Cell(player.name), come, Cell(_("Does not play"), self.enter, is_lit=True)])
        rows.sort(key=lambda row: row[0].text.casefold())
        count = _("Playing: {count}.").format(count=len(event.present))
        note = wording.sentences(count, _("A change here holds from the next round on.") if event.rounds else "")
        return Sheet([_("Name"), "", ""], rows, note)

    def _not_yet_entered(self) -> list[Player]:
        """Return the players of this PC who have never been in the event."""
        return [player for player in self.app.store.players.read().players if self.event.place_of(player) is None]

    def _enter(self, players: Sequence[Player]) -> None:
        roster = self.app.store.players.with_keys()
        entries = []
        for player in filter(None, (roster.by_id(each.id) for each in players)):
            place = self.event.place_of(player)
            entries.append(f"enter {player.keys[0]} {player.name}" if place is None else f"return {place}")
        self._log(*entries)

    def _ask_for_a_name(self) -> None:
        def add() -> None:
            name = clean_name(self.typed)
            if name:
                self._enter([self.app.store.players.update(lambda roster: roster.named(name))])

        self.typed = ""
        self.asked = Question(_("The player's name:"), _("OK"), _("Cancel"), add, wants_text=True)

    # The rounds

    def _round_sheet(self) -> Sheet:
        headings = ["#", _("Black"), "", "", "", _("White"), _("Game here")]
        if not self.event.rounds:
            return Sheet(headings, [], _("Choose the players, and then pair the first round."))
        rows = [self._board_row(board, pairing) for board, pairing in enumerate(self.event.rounds[self._round])]
        if self._enters_forfeits:
            return Sheet(headings, rows, _("Click + for who came, and − for who did not. Then turn Forfeits off."))
        return Sheet(headings, rows, _("Click a result to enter or correct it, or Play now for a game at this PC."))

    def _board_row(self, board: int, pairing: Pairing) -> list[Cell]:
        is_a_bye = pairing.white is None
        choices = _FORFEITS if self._enters_forfeits and not is_a_bye else _PLAYED
        results = [
            Cell(
                event_sheets.result_text(pairing, each),
                partial(self._enter_result, board, each),
                each is pairing.result,
            )
            for each in choices
        ]
        black, white = event_sheets.name_cells(self.event, pairing)
        play = Cell()
        if pairing.result and pairing.result not in choices:  # No button of the row can show it.
            play = Cell(event_sheets.result_text(pairing, pairing.result), is_lit=True)
        elif not is_a_bye and (pairing.game_id or not pairing.result):
            play = Cell(_("Replay") if pairing.result else _("Play now"), partial(self._play, board, pairing))
        return [number(board + 1), black, *results, white, play]

    def _enter_result(self, board: int, result: BoardResult) -> None:
        self._log(f"result {self._round} {board} {result.value}")

    def _play(self, board: int, pairing: Pairing) -> None:
        game_id = event_games.start(self.app, self.event, pairing, self._round + 1)
        if game_id != pairing.game_id:
            self._file.add(f"game {self._round} {board} {game_id}")

    def _show_round(self, index: int) -> None:
        self._round = index
        self._enters_forfeits = False
        self.show(_ROUND)

    def _toggle_forfeits(self) -> None:
        self._enters_forfeits = not self._enters_forfeits
        self.enter()

    def _pair(self) -> None:
        self.enter()  # Another window may have paired the round.
        event = self.event
        if not event.is_round_over:
            self._show_round(len(event.rounds) - 1)
            self.app.brief_status = _("Enter all results of this round first")
            return
        pairings = next_round(event)
        if pairings:
            self._file.add(round_entry(pairings))
            self._show_round(len(event.rounds))
        elif len(event.present) < 2:
            self.app.brief_status = _("An event needs at least two players")
        else:
            self.show(_STANDINGS)
            self.app.brief_status = _("The event is over: no round is left in which all meet somebody new")

    def _ask_to_unpair(self) -> None:
        text = _("Take back the pairing of round {number}, with its results?").format(number=self._round + 1)
        self.asked = Question(text, _("Take back"), _("Keep"), partial(self._log, "unpair"), is_final=True)
