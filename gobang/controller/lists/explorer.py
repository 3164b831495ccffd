"""Find this position: the moves that were played from it in other games, and those games."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import Callable, Mapping, NamedTuple

from gobang.art.scene import Scene, Suggestion
from gobang.controller.lists.found_games import FoundGames
from gobang.controller.records import library
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.records.library import Library, Shelf, Source
from gobang.controller.records.record_activity import POINTER_FIRST, RecordActivity, cursor_in_front
from gobang.controller.shell.app import App
from gobang.controller.shell.display import Option
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.shell.waiting import READING, run_with_progress
from gobang.controller.text import wording
from gobang.i18n import _, ngettext
from gobang.model.board import Colour, Point, Stones, Turn
from gobang.model.position_index import Hit
from gobang.model.text import clean_name, shortened

MOST_ROWS = 5
_UNDECIDED = "undecided"
_LONGEST_SOURCE_NAME = 24


def find_position(app: App) -> None:
    """Open Find this position on the position in front.

    It searches where this record's positions were last looked up. The first time, it searches the file that the record
    came from, or the classics if there is no file or it holds only this game.
    """
    cursor = cursor_in_front(app)
    opened = cursor.source

    def show(games: Library) -> None:
        app.visit(Explorer(app, cursor, games))

    def show_unless_alone(games: Library) -> None:
        is_one_game = len(games.games) == 1 and bool(cursor.record.info.black or cursor.record.info.white)
        if is_one_game:
            _read(app, opened, Shelf.CLASSICS, show)
        else:
            show(games)

    if opened.library:
        show(opened.library)
    else:
        _read(app, opened, opened.origin.path or Shelf.CLASSICS, show_unless_alone)


def _read(app: App, opened: OpenRecord, source: Source, done: Callable[[Library], None]) -> None:
    """Read the games of `source` behind a progress screen, keep them with the open record, and pass them to `done`."""

    def take(games: Library) -> None:
        opened.library = games
        done(games)
        if games.problems:
            text = ngettext("{count} part was left out.", "{count} parts were left out.", len(games.problems))
            app.brief_status = text.format(count=len(games.problems))

    encoding = opened.origin.encoding if source == opened.origin.path else None
    run_with_progress(app, READING, _source_name(source), partial(library.read, app.store, source, encoding), take)


class _Found(NamedTuple):
    """The result of looking up one position in a library of games."""

    hits: list[Hit]
    games: int  # The number of different games among the hits.
    # The results after each next move, the commonest move first. A key is a point of the record, or None for a pass.
    # A counter's keys are the winning colour, None for a draw, and _UNDECIDED.
    next_moves: dict[Point | None, Counter[object]]


class Explorer(RecordActivity):
    """The activity that shows which moves other games played from a position. A click plays a move.

    It works on a copy of the position, so the record that it was opened from does not change.
    """

    screen = "explorer"
    help_topic = "analysis"
    may_cover_edits = True

    def __init__(self, app: App, origin: RecordCursor, games: Library) -> None:
        super().__init__(app, origin.at_position(origin.ply))
        self.library = games
        self._opened = origin.source
        self._searched: tuple[Stones, Colour] | None = None
        self._found = _Found([], 0, {})

    def hits(self) -> list[Hit]:
        return self._search().hits

    def next_moves(self) -> dict[Point | None, Counter[object]]:
        return self._search().next_moves

    def turn(self) -> Colour:
        return self.cursor.line.turn(self.ply)

    def scene(self) -> Scene:
        counts = {}
        for index, (point, winners) in enumerate(self.next_moves().items()):
            if point:
                kind = "best" if index == 0 else "other"
                counts[self.cursor.to_board(point)] = Suggestion(_short_count(sum(winners.values())), kind)
        return self.cursor.position()._replace(suggestions=counts, to_place=self.turn(), pointer=self.pointer.shown())

    def subtitle(self) -> str:
        count = self._search().games
        games = ngettext("{count} game has this position", "{count} games have this position", count)
        source = self.library.source
        file_name = shortened(_source_name(source), _LONGEST_SOURCE_NAME) if isinstance(source, Path) else ""
        return wording.joined(file_name, games.format(count=count))

    def options(self) -> list[Option]:
        options = []
        for point, winners in list(self.next_moves().items())[:MOST_ROWS]:
            total = sum(winners.values())
            score = ""
            if total > winners[_UNDECIDED]:
                black = _short_count(winners[Colour.BLACK])
                white = _short_count(winners[Colour.WHITE])
                draws = _short_count(winners[None])
                score = _("B {black} · W {white} · draw {draws}").format(black=black, white=white, draws=draws)
            name = wording.point_or_pass(self.cursor.to_board(point) if point else None)
            options.append(Option(name, f"×{_short_count(total)}", score))
        return options

    def status(self) -> str:
        if not self.hits():
            return _("Try other games, or step back")
        return _("How often each move was played, under any rule, and who won. Click a move to go on.")

    def commands(self) -> Handlers:
        desktop = self.app.desktop
        source = self.library.source
        is_folder = isinstance(source, Path) and source.is_dir()
        is_file = isinstance(source, Path) and not is_folder
        return {
            **self.stepper.commands(),
            **self.pointer.commands(),
            **self.placing_commands(),
            "in_classics": Handler(partial(self.look_in, Shelf.CLASSICS), checked=source is Shelf.CLASSICS),
            "in_own_games": Handler(partial(self.look_in, Shelf.OWN), checked=source is Shelf.OWN),
            "in_file": Handler(lambda: self.look_in(desktop.choose_file_to_open()), checked=is_file),
            "in_folder": Handler(lambda: self.look_in(desktop.choose_folder()), checked=is_folder),
            "found_games": Handler(self._list_the_games, bool(self.hits())),
        }

    def keys(self) -> Mapping[str, str]:
        return POINTER_FIRST

    def can_place(self) -> bool:
        return True

    def place(self, point: Point) -> None:
        if point not in self.cursor.position().stones:
            self._take_turn(point)

    def choose_option(self, index: int) -> None:
        points = list(self.next_moves())
        if 0 <= index < len(points):
            point = points[index]
            self._take_turn(self.cursor.to_board(point) if point else None)

    def look_in(self, source: Source | None) -> None:
        def take(games: Library) -> None:
            self.library = games
            self._searched = None

        if source:
            _read(self.app, self._opened, source, take)

    def _take_turn(self, shown: Point | None) -> None:
        cursor = self.cursor
        if not cursor.choose_variation(shown):
            parent = cursor.line.node(self.ply)
            turn = Turn(self.turn(), cursor.to_record(shown) if shown else None)
            cursor.choose([parent, parent.add_turn(turn)])
        self.stepper.step()

    def _search(self) -> _Found:
        """Look up the position on the board in the library. The result is cached until the position changes."""
        stones = self.cursor.line.stones(self.ply)
        if (stones, self.turn()) != self._searched:
            hits = self.library.positions.find(stones, self.cursor.record.size, self.turn())
            tallies: dict[Point | None, Counter[object]] = defaultdict(Counter)
            for hit in hits:
                result = self.library.results[hit.game]
                if hit.next_point or hit.passes_next:
                    winner = result.winner if result else _UNDECIDED
                    tallies[hit.next_point][winner] += 1
            ranked = dict(sorted(tallies.items(), key=lambda item: -sum(item[1].values())))
            self._searched = stones, self.turn()
            self._found = _Found(hits, len({hit.game for hit in hits}), ranked)
        return self._found

    def _list_the_games(self) -> None:
        stones = self.cursor.line.stones(self.ply)
        size = self.cursor.record.size
        self.app.visit(FoundGames(self.app, self.library, self.hits(), stones, self.cursor.symmetry, size))


def _source_name(source: Source) -> str:
    if isinstance(source, Path):
        return clean_name(source.name)
    return _("Classic games") if source is Shelf.CLASSICS else _("Saved games")


def _short_count(count: int) -> str:
    return f"{count // 1000}k" if count >= 1000 else str(count)
