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
    """The top five between people, and against each level. It opens at the entry of the game behind it."""

    screen = "leaderboard"
    help_topic = "leaderboard"
    searchable = False
    buttons = ("this_month", "delete", "clear")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        play = app.find(Play)
        computers = [seat for seat in play.live.state.seats if seat.level in LEVELS] if play else []
        self.tab = table_for(computers[0]) if computers else PEOPLE
        self._newest = play.live.state.id if play else ""
        placing = play.live.autosave.placing if play else Placing()
        self._is_of_this_month = bool(placing.this_month and not placing.ever)
        self._roster = roster_of(app)

    def enter(self) -> None:
        super().enter()
        self.select(next((index for index, item in enumerate(self.shown) if item.game_id == self._newest), self.index))
        self._newest = ""

    def tabs(self) -> dict[str, str]:
        return {PEOPLE: _("People"), **{table_for(computer(level)): wording.level(level) for level in LEVELS}}

    def title(self) -> str:
        return _("Leaderboard")

    def cells(self, item: Win) -> Sequence[str]:
        """The winner, the length of the win, and its circumstances."""
        name, opponent = (item.name or wording.colour(item.winner), item.opponent or wording.colour(item.winner.other))
        against = _("against {opponent}").format(opponent=opponent) if self.tab == PEOPLE else ""
        return (
            name,
            wording.stone_count(item.winner_moves),
            wording.joined(against, wording.rule(Rule(item.rule)), item.date),
        )

    def face(self, item: Win) -> str:
        return (self._roster.by_name(item.name) or THE_GUEST).face

    def status(self) -> str:
        ever, month = _("The five wins with the fewest stones"), _("This month's five wins with the fewest stones")
        return wording.joined(month if self._is_of_this_month else ever, super().status())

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
        return self.app.store.leaderboard.top(self.tab, month_of(today()) if self._is_of_this_month else "")

    def _record_of(self, item: Win) -> Record:
        black, white = (item.name, item.opponent) if item.winner is Colour.BLACK else (item.opponent, item.name)
        return Record.of(item.game(), Info(black, white, date=item.date))

    def _empty_text(self) -> str:
        return _("No wins yet. Make five in a row to be the first.")

    def _delete_question(self) -> str:
        return _("Remove this entry? The next best win moves up.")

    def _delete(self, item: Win) -> None:
        self.app.store.leaderboard.remove(item.game_id)
