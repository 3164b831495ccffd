"""Editing a player's name, face and help settings, and merging or removing a player."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable

from gobang.art.portraits import portrait
from gobang.controller.players import words
from gobang.controller.players.roster import replace_name, roster_of
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.tiles import Tile, Tiles
from gobang.i18n import _
from gobang.model.players import Player, Roster
from gobang.model.text import clean_name, shortened

_NOT_EDITED = ("id", "name", "merged", "keys")
_MAX_NAME_SHOWN = 20  # The most characters of a name that a question or a title quotes.


class PlayerEditor(Activity):
    """The form that edits a player, or makes a new one if `player` is None.

    The edits are kept in `draft` until the user presses OK. `done` is then called with the saved player.
    """

    screen = "editor"
    help_topic = "players"

    def __init__(self, app: App, player: Player | None, done: Callable[[Player], object] | None = None) -> None:
        super().__init__()
        self.app = app
        self.original = player
        self.draft = player or roster_of(app).newcomer("")
        self._done = done
        self._suggested_name = ""
        if not player:
            self.choose_face(self.draft.face)

    def status(self) -> str:
        return _("A game in which a warning appears does not count for the rating") if self.draft.warnings else ""

    def change(self, field: str, value: Any) -> None:
        self.draft = self.draft._replace(**{field: value})

    def choose_face(self, face: str) -> None:
        """Choose the face. Until a name has been typed, a new player is named after it."""
        self.change("face", face)
        if self.draft.name in ("", self._suggested_name):
            self._suggested_name = words.name_for(face, roster_of(self.app))
            self.change("name", self._suggested_name)

    def commands(self) -> Handlers:
        draft = self.draft
        player = self.original
        commands = {
            "save_player": Handler(self._save, bool(clean_name(draft.name))),
            "own_warnings": Handler(partial(self.change, "warnings", not draft.warnings), checked=draft.warnings),
            "own_confirm": Handler(partial(self.change, "confirm", not draft.confirm), checked=draft.confirm),
        }
        if player:
            commands["merge"] = Handler(lambda: self.app.visit(MergeChoice(self.app, self, player)))
            commands["remove"] = Handler(partial(self._ask_to_remove, player))
        return commands

    def ask_to_merge(self, player: Player, heir: Player) -> None:
        """Ask whether to merge `player` into `heir`, who then gets the games and stars of both."""

        def merge() -> None:
            self.app.store.players.update(lambda roster: roster.merge(player.id, heir.id))
            replace_name(self.app, player.name, heir.name)
            self.app.back()

        self.app.return_to(self)
        text = _(
            "Are {name} and {heir} one person? {heir} gets the games and stars of both, "
            "but games between the two no longer count. This cannot be undone."
        )
        text = text.format(name=shortened(player.name, _MAX_NAME_SHOWN), heir=shortened(heir.name, _MAX_NAME_SHOWN))
        self.asked = Question(text, _("Merge"), _("Cancel"), merge, is_final=True)

    def _ask_to_remove(self, player: Player) -> None:
        def remove() -> None:
            self.app.store.players.update(lambda roster: roster.remove(player.id))
            replace_name(self.app, player.name, "")
            self.app.back()

        text = _("Remove {name}, with their rating and stars? Their games stay in Saved games.")
        text = text.format(name=shortened(player.name, _MAX_NAME_SHOWN))
        self.asked = Question(text, _("Remove"), _("Keep"), remove, is_final=True)

    def _save(self) -> None:
        draft = self.draft
        name = clean_name(draft.name)
        original_id = self.original.id if self.original else ""

        edits = {field: value for field, value in draft._asdict().items() if field not in _NOT_EDITED}

        def put(roster: Roster) -> Player:
            # Look the player up again, since another window may have changed or removed them.
            player = roster.by_id(original_id) or roster.newcomer(name)
            return roster.put(player._replace(**edits, name=name))

        known = roster_of(self.app).by_id(original_id)
        player = self.app.store.players.update(put)
        if known and known.name != name:
            replace_name(self.app, known.name, name)
        if self._done:
            self._done(player)
        self.app.back()


class MergeChoice(Tiles):
    """The choice, among tiles, of the player into whom `player` is to be merged."""

    screen = "tiles"
    help_topic = "players"

    def __init__(self, app: App, editor: PlayerEditor, player: Player) -> None:
        super().__init__(app)
        self._name = player.name
        tiles = []
        for heir in sorted(roster_of(app).players, key=lambda each: each.name):
            if heir.id != player.id:
                merge = partial(editor.ask_to_merge, player, heir)
                tiles.append(Tile(heir.name, "", (portrait, heir.face), merge))
        self.lay_out(tiles)

    def title(self) -> str:
        return _("Who is the same person as {name}?").format(name=shortened(self._name, _MAX_NAME_SHOWN))

    def status(self) -> str:
        return "" if self.tiles else _("There is no other player.")
