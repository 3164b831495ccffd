"""The leaderboard's tables."""

from __future__ import annotations

from typing import Sequence

from gobang.controller.lists.game_list import GameList
from gobang.controller.play.activity import Play
from gobang.controller.play.autosave import today
from gobang.controller.players.roster import roster_of
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.leaderboard import Placing, Win, month_of
from gobang.model.players import THE_GUEST
from gobang.model.record import Info, Record
from gobang.model.rules import Rule
from gobang.model.seats import LEVELS, computer
from gobang.persistence.leaderboard import PEOPLE, table_for


class LeaderboardTables(GameList[Win]):
    """The leaderboard: the five shortest wins between people and against each level, a tab for each.

    If a game is open behind it, it opens at that game's entry.
    """

    screen = "leaderboard"
    help_topic = "leaderboard"
    searchable = False
    buttons = ("this_month",)
    more_buttons = ("delete", "clear")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = PEOPLE
        self._game_to_select = ""
        placing = Placing()
        play = app.find(Play)
        if play:
            computers = [seat for seat in play.live.state.seats if seat.level in LEVELS]
            if computers:
                self.tab = table_for(computers[0])
            self._game_to_select = play.live.state.id
            placing = play.live.autosave.placing
        self._is_of_this_month = bool(placing.this_month and not placing.ever)
        self._roster = roster_of(app)

    def enter(self) -> None:
        super().enter()
        matching_rows = (index for index, item in enumerate(self.shown) if item.game_id == self._game_to_select)
        self.select(next(matching_rows, self.index))
        self._game_to_select = ""

    def tabs(self) -> dict[str, str]:
        levels = {table_for(computer(level)): wording.level(level) for level in LEVELS}
        return {PEOPLE: _("People"), **levels}

    def title(self) -> str:
        return _("Leaderboard")

    def cells(self, item: Win) -> Sequence[str]:
        """Return the winner's name, the stones that the win took, and its opponent, rule and date."""
        name = item.name or wording.colour(item.winner)
        opponent = item.opponent or wording.colour(item.winner.other)
        against = _("against {opponent}").format(opponent=opponent) if self.tab == PEOPLE else ""
        details = wording.joined(against, wording.rule(Rule(item.rule)), item.date)
        return name, wording.stone_count(item.winner_moves), details

    def face(self, item: Win) -> str:
        return (self._roster.by_name(item.name) or THE_GUEST).face

    def status(self) -> str:
        if self._is_of_this_month:
            description = _("This month's five wins with the fewest stones")
        else:
            description = _("The five wins with the fewest stones")
        return wording.joined(description, super().status())

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            "clear": Handler(self.clear, bool(self.shown) and not self._is_of_this_month),
            "this_month": Handler(self._toggle_month, checked=self._is_of_this_month),
        }

    def can_delete(self) -> bool:
        return bool(self.shown)

    def clear(self) -> None:
        def clear() -> None:
            self.app.store.leaderboard.clear(self.tab)
            self.enter()

        self.asked = Question(_("Remove every entry of this table?"), _("Clear"), _("Keep"), clear, is_final=True)

    def _toggle_month(self) -> None:
        self._is_of_this_month = not self._is_of_this_month
        self.show(self.tab)

    def _load(self) -> list[Win]:
        month = month_of(today()) if self._is_of_this_month else ""
        return self.app.store.leaderboard.top(self.tab, month)

    def _record_of(self, item: Win) -> Record:
        black, white = (item.name, item.opponent) if item.winner is Colour.BLACK else (item.opponent, item.name)
        return Record.of(item.game(), Info(black, white, date=item.date))

    def _empty_text(self) -> str:
        return _("No wins yet. Make five in a row to be the first.")

    def _delete_question(self) -> str:
        return _("Remove this entry? The next best win moves up.")

    def _delete(self, item: Win) -> None:
        self.app.store.leaderboard.remove(item.game_id)
