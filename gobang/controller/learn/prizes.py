"""The prizes that stars win: faces, stones and boards. Stars are never spent, so a prize stays won."""

from __future__ import annotations

from functools import partial
from typing import Literal, NamedTuple

from gobang.art.portraits import portrait
from gobang.art.symbols import board_sample, stones_sample
from gobang.controller.learn.marks import Marks
from gobang.controller.players.editor import PlayerEditor
from gobang.controller.shell.app import App
from gobang.controller.shell.tiles import Picture, Tile, Tiles
from gobang.i18n import N_, _, ngettext
from gobang.model.players import THE_GUEST, Player, Roster
from gobang.persistence.settings import Settings


class Prize(NamedTuple):
    """A face, a set of stones or a board, and the stars that win it."""

    stars: int
    kind: Literal["face", "stones", "theme"]  # The last two are the names of their settings.
    key: str
    title: str  # The title is untranslated.

    @property
    def picture(self) -> Picture:
        return {"face": portrait, "stones": stones_sample, "theme": board_sample}[self.kind], self.key


PRIZES = (
    Prize(6, "stones", "jade", N_("Jade stones")),
    Prize(15, "face", "penguin", N_("Penguin")),
    Prize(30, "theme", "meadow", N_("Meadow board")),
    Prize(50, "stones", "candy", N_("Candy stones")),
    Prize(80, "face", "tiger", N_("Tiger")),
    Prize(120, "theme", "sea", N_("Sea board")),
    Prize(180, "face", "robot", N_("Robot")),
    Prize(260, "theme", "blossom", N_("Blossom board")),
    Prize(360, "stones", "gold", N_("Golden stones")),
    Prize(500, "face", "dragon", N_("Dragon")),
)


def between(before: int, now: int) -> list[Prize]:
    """Return the prizes that were won while a player's stars rose from `before` to `now`."""
    return [prize for prize in PRIZES if before < prize.stars <= now]


def way_to_the_next(total: int) -> str:
    """Return how many more stars win the next prize, or "" if all are won."""
    missing = next((prize.stars - total for prize in PRIZES if prize.stars > total), 0)
    text = ngettext("{count} more star to the next prize", "{count} more stars to the next prize", missing)
    return text.format(count=missing) if missing else ""


class Prizes(Tiles):
    """The prizes as tiles. A click uses one that is won, or puts it away again."""

    screen = "tiles"
    help_topic = "lessons"

    def __init__(self, app: App, marks: Marks) -> None:
        super().__init__(app)
        self._marks = marks

    def title(self) -> str:
        return _("Prizes") + f"  ★ {self._marks.total}"

    def status(self) -> str:
        return way_to_the_next(self._marks.total)

    def enter(self) -> None:
        self._marks.reload()
        self.tiles = list(map(self._tile, PRIZES))

    def settings_changed(self) -> None:
        self.enter()

    def _tile(self, prize: Prize) -> Tile:
        in_use = self._marks.player.face if prize.kind == "face" else getattr(self.app.settings, prize.kind)
        if prize.stars > self._marks.total:
            return Tile(_(prize.title), f"★ {prize.stars}", prize.picture, partial(self._say_what_is_missing, prize))
        is_in_use = in_use == prize.key
        detail = _("In use") if is_in_use else _("Yours! Click it")
        return Tile(_(prize.title), detail, prize.picture, partial(self._use, prize, is_in_use), is_in_use)

    def _say_what_is_missing(self, prize: Prize) -> None:
        text = _("This one needs {stars} stars. You have {total}.")
        self.app.brief_status = text.format(stars=prize.stars, total=self._marks.total)

    def _use(self, prize: Prize, is_in_use: bool) -> None:
        player = self._marks.player
        if prize.kind != "face":
            usual = getattr(Settings(), prize.kind)
            self.app.change_settings(**{prize.kind: usual if is_in_use else prize.key})
        elif player == THE_GUEST:  # A guest has no face, so this makes a player, who gets the guest's stars.
            self._marks.claim_command().run()
        elif is_in_use:
            self.app.visit(PlayerEditor(self.app, player))
        else:
            self.app.store.players.update(partial(_give_face, player, prize.key))
            self.enter()


def _give_face(player: Player, face: str, roster: Roster) -> None:
    roster.put((roster.by_id(player.id) or player)._replace(face=face))
