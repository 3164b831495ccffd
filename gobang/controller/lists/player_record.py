"""The screen of one player's results and rating."""

from __future__ import annotations

from typing import Sequence, Tuple, Union

from gobang.controller.lists.game_list import Column, GameList
from gobang.controller.players import words
from gobang.controller.players.editor import PlayerEditor
from gobang.controller.players.roster import all_standings, roster_of
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.story.replay import Replay
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.players import Player, Roster
from gobang.model.record import Record
from gobang.model.standings import DRAW, WIN, Played, Side, Standing, Tally

_GAMES = "games"
_OPPONENTS = "opponents"
_WIDTHS = (11, 7, 8)  # The widths of the columns after the opponent's name.
Item = Union[Played, Tuple[Side, Tally]]


class PlayerRecord(GameList[Item]):
    """The list of one player's results, with their rating beside it.

    One tab has their games, the latest first. The other has their score against each opponent.
    """

    screen = "player_record"
    help_topic = "players"
    is_list = False
    searchable = False
    buttons = ("edit_player",)

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.standing = Standing()
        self.tab = _GAMES
        self._roster = Roster()

    def title(self) -> str:
        return self.player.name

    def tabs(self) -> dict[str, str]:
        return {_GAMES: _("Recent games"), _OPPONENTS: _("By opponent")}

    def columns(self) -> Sequence[Column]:
        titles = (_("Played"), _("Result"), _("Rating")) if self.tab == _GAMES else (_("Won"), _("Lost"), _("Drawn"))
        return [Column(_("Opponent"), 0), *map(Column, titles, _WIDTHS)]

    def cells(self, item: Item) -> Sequence[str]:
        if not isinstance(item, Played):
            opponent, tally = item
            return words.opponent(opponent, self._roster), *map(str, tally)
        if item.score == WIN:
            result = _("Won")
        elif item.score == DRAW:
            result = _("Drawn")
        else:
            result = _("Lost")
        change = "" if item.change is None else words.signed(item.change)
        return words.opponent(item.opponent, self._roster), item.result.date, result, change

    def rank(self) -> str:
        return wording.joined(words.rank(self.standing.rating), str(round(self.standing.rating.value)))

    def face(self) -> str:
        return self.player.face

    def ratings(self) -> Sequence[int]:
        """Return the rating at the start, and after each rated game."""
        return self.standing.history

    def summary(self) -> str:
        standing = self.standing
        return "\n".join(
            [
                _("Won {wins}, lost {losses}, drawn {draws}").format(**standing.total()._asdict()),
                _("Wins in a row: {now} (best {best})").format(now=standing.streak(), best=standing.best_streak()),
                _("The ranks are Gobang's own. Only games without help move the rating."),
            ]
        )

    def has_record(self) -> bool:
        return False

    def record(self) -> Record | None:
        return None

    def status(self) -> str:
        return super().status() if self.tab == _GAMES else ""

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            "choose": Handler(self.open, self.tab == _GAMES and bool(self.shown)),
            "edit_player": Handler(lambda: self.app.visit(PlayerEditor(self.app, self.player))),
        }

    def enter(self) -> None:
        """Reload the player. After a merge, show the player they were merged into; after a removal, go back."""
        self._roster = roster_of(self.app)
        player = self._roster.by_id(self.player.id)
        if player:
            self.player = player
            super().enter()
        else:
            self.app.back()

    def open(self) -> None:
        item = self.shown[self.index]
        record = self.app.store.saves.find(item.result.game_id) if isinstance(item, Played) else None
        if record:
            self.app.visit(Replay.of(self.app, record))
        else:
            self.app.brief_status = _("This game has been deleted from Saved games. Its result stays.")

    def _load(self) -> list[Item]:
        self.standing = all_standings(self.app.store)[self.player.id]
        if self.tab == _GAMES:
            return list(reversed(self.standing.games))
        tallies = sorted(self.standing.by_opponent().items(), key=_opponent_order)
        return list(tallies)


def _opponent_order(item: tuple[Side, Tally]) -> tuple[int, int]:
    """Return a key that sorts opponents by their level, and then with the most often played first."""
    opponent, tally = item
    return opponent.seat.level, -sum(tally)
