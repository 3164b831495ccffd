"""Choosing who takes a seat: among a few faces at hand, or among all."""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.art.portraits import portrait
from gobang.controller.players import words
from gobang.controller.players.editor import PlayerEditor
from gobang.controller.players.roster import roster_of
from gobang.controller.shell.app import App
from gobang.controller.shell.tiles import Tile, Tiles
from gobang.i18n import _
from gobang.model.players import THE_GUEST, Player

AT_HAND = 4


class Chooser:
    """One seat. `name` says who has it, and `take` seats a name, or a guest for none."""

    def __init__(self, app: App, title: str, name: Callable[[], str], take: Callable[[str], object]) -> None:
        self.title = title
        self._app = app
        self._name = name
        self._take = take

    def at_hand(self) -> list[Player]:
        """Those who were chosen last, in the order of the roster, so that each keeps their place."""
        players, recent = roster_of(self._app).players, self._app.settings.recent_players.split()
        latest = sorted(players, key=lambda player: (not self.has(player), player.id not in recent))[:AT_HAND]
        return [player for player in players if player in latest]

    def has(self, player: Player) -> bool:
        return player.name.casefold() == self._name().casefold()

    def choose(self, player: Player) -> None:
        if player.name:
            others = [each for each in self._app.settings.recent_players.split() if each != player.id]
            self._app.change_settings(recent_players=" ".join([player.id, *others][:AT_HAND]))
        self._take(player.name)

    def show_all(self) -> None:
        self._app.visit(PlayerChoice(self._app, self))


class PlayerChoice(Tiles):
    """A new player, the guest, and then everybody by name."""

    screen = "tiles"
    help_topic = "players"

    def __init__(self, app: App, chooser: Chooser) -> None:
        super().__init__(app)
        self._chooser = chooser

    def title(self) -> str:
        return self._chooser.title

    def status(self) -> str:
        return _("A guest can do everything, but has no record")

    def enter(self) -> None:
        players = [THE_GUEST, *sorted(roster_of(self.app).players, key=lambda player: player.name.casefold())]
        tiles = [
            Tile(words.name(each), "", (portrait, each.face), partial(self._choose, each), self._chooser.has(each))
            for each in players
        ]
        add = partial(self.app.visit, PlayerEditor(self.app, None, self._choose))
        self.lay_out([Tile(_("New player"), "", (portrait, "new"), add), *tiles])

    def _choose(self, player: Player) -> None:
        self._chooser.choose(player)
        self.app.back()
