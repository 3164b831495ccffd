"""Choosing the player for a seat, from a few recent players or from all of them."""

from __future__ import annotations

from functools import partial
from typing import Callable

from gobang.art.portraits import portrait
from gobang.controller.players import words
from gobang.controller.players.editor import PlayerEditor
from gobang.controller.players.roster import choose_player, current_player, roster_of
from gobang.controller.shell.app import App
from gobang.controller.shell.tiles import Tile, Tiles
from gobang.i18n import _
from gobang.model.players import THE_GUEST, Player

MOST_SUGGESTED = 4  # The number of players that are offered without opening the full list.


class Chooser:
    """The choice of a player for one seat.

    `name` returns the name of the player who has the seat. `take` gives the seat to a name, or to a guest for "".
    The player named `excluded` is not offered.
    """

    def __init__(
        self, app: App, title: str, name: Callable[[], str], take: Callable[[str], object], excluded: str = ""
    ) -> None:
        self.title = title
        self._app = app
        self._name = name
        self._take = take
        self._excluded = excluded

    def candidates(self) -> list[Player]:
        return [player for player in roster_of(self._app).players if player.name != self._excluded]

    def suggested_players(self) -> list[Player]:
        """Return the few players to offer first: the one who has the seat, then recent ones, then any others.

        They are returned in the order of the roster, so that each keeps their place on the screen.
        """
        players = self.candidates()
        recent = self._app.settings.recent_players.split()
        likeliest_first = sorted(players, key=lambda player: (not self.has(player), player.id not in recent))
        offered = likeliest_first[:MOST_SUGGESTED]
        return [player for player in players if player in offered]

    def has(self, player: Player) -> bool:
        """Return whether this player has the seat."""
        return player.name.casefold() == self._name().casefold()

    def choose(self, player: Player) -> None:
        if player.name:
            others = [each for each in self._app.settings.recent_players.split() if each != player.id]
            self._app.change_settings(recent_players=" ".join([player.id, *others][:MOST_SUGGESTED]))
        self._take(player.name)

    def show_all(self) -> None:
        """Open the list of all players or, if there are none, the form that makes the first."""
        if self.candidates():
            self._app.visit(PlayerChoice(self._app, self))
        else:
            self._app.visit(PlayerEditor(self._app, None, self.choose))


def who_chooser(app: App) -> Chooser:
    """Return the choice of the current player."""
    return Chooser(app, _("Who is playing?"), lambda: current_player(app).name, partial(choose_player, app))


def ask_who_if_unknown(app: App) -> None:
    """Ask who is playing if this PC has players and none is chosen, so that nothing goes to the guest unasked."""
    if not app.has_asked_who and current_player(app) == THE_GUEST and roster_of(app).players:
        app.has_asked_who = True
        who_chooser(app).show_all()


class PlayerChoice(Tiles):
    """The full list of choices for a seat, as tiles: New player, the guest, and then every player by name."""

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
        by_name = sorted(self._chooser.candidates(), key=lambda player: player.name.casefold())
        tiles = [self._tile(player) for player in [THE_GUEST, *by_name]]
        add_player = partial(self.app.visit, PlayerEditor(self.app, None, self._choose))
        self.lay_out([Tile(_("New player"), "", (portrait, "new"), add_player), *tiles])

    def _tile(self, player: Player) -> Tile:
        choose = partial(self._choose, player)
        return Tile(words.name(player), "", (portrait, player.face), choose, is_current=self._chooser.has(player))

    def _choose(self, player: Player) -> None:
        self._chooser.choose(player)
        self.app.back()
