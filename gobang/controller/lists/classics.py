"""The list of classic games, with a tab for each shelf (collection), and the replay of a classic.

Unless spoilers are on, neither gives away how a game ends before the user has seen it.
"""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.lists.game_list import Column, GameList, result_cell
from gobang.controller.records.cursor import OpenRecord, RecordCursor, position
from gobang.controller.shell.app import App
from gobang.controller.shell.display import Headline
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.preferences import switch
from gobang.controller.story.replay import Replay
from gobang.controller.text import record_facts, wording
from gobang.formats import sgf
from gobang.i18n import LANGUAGES, N_, _, language
from gobang.model.board import Turn
from gobang.model.openings import opening_code
from gobang.model.record import Line, Record
from gobang.persistence.bookmarks import Bookmark
from gobang.persistence.classics import COLLECTIONS, OWN, Classic

_START = "start"
_ALL = "all"
_SHELVES = {
    _START: N_("Start here"),
    "world": N_("World"),
    "meijin": N_("Meijin"),
    "china": N_("China"),
    "computer": N_("Human v computer"),
    "gomocup": N_("Gomocup"),
    OWN: N_("My games"),
    _ALL: N_("All"),
}
_FIRST_GAMES = {  # The shelf "Start here" has short games between people, the easiest first, each with its idea.
    "china2008-team-cao-sun": N_("A four-three wins"),
    "china2011-team-li-wang": N_("Block, then strike back"),
    "wc1995-pogosyan-nara": N_("Four after four"),
    "meijin47-league-p14": N_("Three after three"),
    "wc1991-hasegawa-yamaguchi": N_("White sets a trap"),
}
_TIME_TO_SEE_THE_END = 0.7  # For this many seconds, Enter does not lead on from the card at a game's end.
_OPENING_MOVES = 3  # The preview of an unseen game shows at least this many moves.


class ClassicReplay(Replay):
    """The replay of a classic, which opens where the user stopped last time.

    Unless spoilers are on, it lists only the moves that the user has reached.
    """

    def __init__(self, app: App, classic: Classic, bookmark: Bookmark, open_next: Handler) -> None:
        super().__init__(app, RecordCursor(OpenRecord(classic.record)))
        self._id = classic.id
        self._open_next = open_next
        self._ended_at = 0.0  # The time of the latest step, which may have reached the card at the end.
        line = self.cursor.line
        if 0 < bookmark.moves < len(line.moves):
            self.cursor.go_to(line.ply_of_move(bookmark.moves))
            app.brief_status = _("You stopped here last time. Home goes back to the start.")
        if bookmark.is_seen:
            self.cursor.furthest = len(line.turns)

    @property
    def turns(self) -> Sequence[Turn]:
        cursor = self.cursor
        shows_all = self.app.settings.spoilers or not self.is_watched
        return cursor.turns if shows_all else cursor.turns[: max(cursor.furthest, cursor.ply)]

    def subtitle(self) -> str:
        is_titled = self._id in _FIRST_GAMES and self.is_watched and not self.story.epilogue.is_finishing
        return _(_FIRST_GAMES[self._id]) if is_titled else super().subtitle()

    def headline(self) -> Headline | None:
        if self.ply == 0 and self.is_watched:
            return Headline(_("Press Enter"), _("or click Next, for each move"))
        return super().headline()

    def next_label(self) -> str:
        return _("Next classic") if self.shows_end_card else super().next_label()

    def commands(self) -> Handlers:
        commands = super().commands()
        if self.shows_end_card:
            commands["next"] = self._open_next._replace(run=self._lead_on)
        else:
            commands["next"] = commands["next"]._replace(run=partial(self._step, commands["next"]))
        return {**commands, "spoilers": switch(self.app, "spoilers")}

    def checkpoint(self) -> None:
        super().checkpoint()
        cursor = self.cursor
        played = cursor.line.moves_until(cursor.own_ply)  # A stored place counts stones, and no passes.
        bookmark = Bookmark(played, cursor.furthest >= len(Line(cursor.record).turns))
        self.app.store.bookmarks.put(self._id, bookmark)

    def close(self) -> None:
        self.checkpoint()
        super().close()

    def _step(self, step: Handler) -> None:
        step.run()
        self._ended_at = self.app.clock()

    def _lead_on(self) -> None:
        """Open the next classic, unless this is one more of the quick presses that led here."""
        pause = self.app.clock() - self._ended_at
        self._ended_at = self.app.clock()
        if pause >= _TIME_TO_SEE_THE_END:
            self._open_next.run()


class ClassicGames(GameList[Classic]):
    """The list of classic games. It opens at the game that was watched last, and a new search covers all shelves."""

    can_be_kept = False
    buttons = ("details", "spoilers", "delete")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = _START
        self._bookmarks: dict[str, Bookmark] = {}
        self._shows_details = False
        self._is_new = True

    def title(self) -> str:
        return _("Classic games")

    def tabs(self) -> dict[str, str]:
        return {shelf: _(title) for shelf, title in _SHELVES.items()}

    def columns(self) -> Sequence[Column]:
        return [
            Column(_("Idea") if self.tab == _START else _("Black"), 0),
            Column(_("Players") if self.tab == _START else _("White"), 0),
            Column(_("Year"), 5),
            Column(_("Moves"), 6),
            Column(_("Result"), 9),
        ]

    def cells(self, item: Classic) -> Sequence[str]:
        facts = record_facts.info(item.record)
        line = Line(item.record)
        bookmark = self._bookmark(item)
        length = len(line.moves)
        percent = 100 * min(bookmark.moves, length) // max(1, length)
        progress = _("{percent}% seen").format(percent=percent) if percent else ""
        result = result_cell(line.outcome()) if self._is_revealed(item) else ""
        first, second = facts.black or _("Black"), facts.white or _("White")
        if self.tab == _START and item.id in _FIRST_GAMES:
            first, second = _(_FIRST_GAMES[item.id]), wording.pairing(first.split()[0], second.split()[0])
        tick = "✓ " if bookmark.is_seen else ""
        return tick + first, second, facts.date[:4], str(length), result or progress

    def status(self) -> str:
        seen = sum(self._bookmark(item).is_seen for item in self.shown)
        count = _("{number} of {total} seen").format(number=seen, total=len(self.shown)) if seen else ""
        return wording.joined(count, super().status())

    def is_emphasised(self, item: Classic) -> bool:
        return self._bookmark(item).is_seen

    def commands(self) -> Handlers:
        details = Handler(self._toggle_details, bool(self.shown), self._shows_details)
        return {**super().commands(), "details": details, "spoilers": switch(self.app, "spoilers")}

    def enter(self) -> None:
        super().enter()
        if self._is_new:
            self._is_new = False
            self._go_to_last_watched()

    def settings_changed(self) -> None:
        self._texts = {}
        self.search(self.query)

    def search(self, query: str) -> None:
        if query.strip() and not self.query.strip():
            self.tab = _ALL
        super().search(query)

    def preview(self) -> tuple[Scene, str]:
        scene, facts = super().preview()
        if self.shown:
            item = self.shown[self.index]
            line = Line(item.record)
            if not self._is_revealed(item):
                moves_shown = max(self._bookmark(item).moves, _OPENING_MOVES)
                scene = position(line, line.ply_of_move(moves_shown))
            if self._shows_details:
                facts = _details(item.record)
        return scene, facts

    def open(self) -> None:
        item = self.shown[self.index]
        has_next = self.index + 1 < len(self.shown) or bool(self.query or self._next_shelf())
        self.app.visit(ClassicReplay(self.app, item, self._bookmark(item), Handler(self._open_next, has_next)))

    def can_delete(self) -> bool:
        return bool(self.shown and self.shown[self.index].kept_as)

    def _next_shelf(self) -> str | None:
        shipped = [_START, *COLLECTIONS]
        return shipped[shipped.index(self.tab) + 1] if self.tab in shipped[:-1] else None

    def _open_next(self) -> None:
        """Open the next game of the list. After its last, go on with the next shelf, or without the search."""
        self.app.return_to(self)
        if self.query and self.index + 1 == len(self.shown):
            watched = self.shown[self.index]
            self.search("")
            self.select(self.shown.index(watched))
        if self.index + 1 < len(self.shown):
            self.select(self.index + 1)
        else:
            self.show(self._next_shelf() or self.tab)
        self.open()

    def _bookmark(self, item: Classic) -> Bookmark:
        return self._bookmarks.get(item.id, Bookmark())

    def _is_revealed(self, item: Classic) -> bool:
        return self.app.settings.spoilers or self._bookmark(item).is_seen

    def _toggle_details(self) -> None:
        self._shows_details = not self._shows_details
        self.search(self.query)

    def _go_to_last_watched(self) -> None:
        by_id = {item.id: item for item in self._items}
        watched = [by_id[game] for game in self._bookmarks if game in by_id]
        if watched:
            last = watched[-1]
            self.tab = _START if last.id in _FIRST_GAMES else last.collection
            self.search("")
            self.select(self.shown.index(last))

    def _load(self) -> list[Classic]:
        self._bookmarks = self.app.store.bookmarks.read()
        return self.app.store.classics.all()

    def _on_this_tab(self) -> list[Classic]:
        if self.tab == _START:
            return [item for game in _FIRST_GAMES for item in self._items if item.id == game]
        return [item for item in self._items if self.tab in (_ALL, item.collection)]

    def _record_of(self, item: Classic) -> Record:
        return item.record

    def _source(self, record: Record) -> str:
        return ""  # A classic's source is shown under Details.

    def _search_text(self, item: Classic) -> str:
        record = item.record
        moves = Line(record).moves
        opening = opening_code(moves, record.size) or ""
        words = [*self.cells(item), record.info.black, record.info.white, wording.rule(record.rule), opening]
        for code in LANGUAGES:
            words += record_facts.info(record, code)._replace(source="")
            words.append(record_facts.opening(moves, record.size, code))
        return " ".join(words)

    def _empty_text(self) -> str:
        return _("Keep a game here with Replay → Keep as a classic.")

    def _delete(self, item: Classic) -> None:
        self.app.store.classics.delete(item)


def _details(record: Record) -> str:
    source = _("Source: {source}").format(source=record.info.source) if record.info.source else _("No source is given.")
    game_comment = sgf.root_text(record, "GC" + language().upper()) or sgf.root_text(record, "GC")
    return "\n".join(filter(None, [source, game_comment]))
