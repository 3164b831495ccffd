"""The reader for RenjuNet's .rif: XML with tables of rules, players and tournaments, then games that refer to them."""

from __future__ import annotations

import pyexpat
import re
from typing import Sequence

from gobang.formats import notation, opening_notes
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, DeclaresEntities, TooManyGames, Truncated, Unexpected
from gobang.formats.source import MAX_GAMES, Source
from gobang.formats.vocabulary import PASSES
from gobang.model.board import Colour, Point
from gobang.model.record import Info
from gobang.model.rules import Ending, Outcome, Rule

START = re.compile(r"(?i)<(?:!DOCTYPE\s+database|(?:\w+:)?(?:database|games|game(?=\s)))\b")
SIZE = 15
_MARKUP = re.compile(rb"(?i)<(?:!--|(?:\w+:)?(?:database|game))")
_ITEM = re.compile(rb"(?i)<(?:\w+:)?(?:game|player|tournament|rule)\s")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
_CONTROLS = bytes(byte for byte in range(32) if byte not in b"\t\n")
_NAMES = re.compile(rf"{notation.MOVE}(?![0-9])|[^\s,;]+")
_RESULTS = {
    written: Outcome(winner, Ending.UNSTATED)
    for winner, forms in ((Colour.BLACK, "1 1.0"), (Colour.WHITE, "0 0.0"), (None, "0.5 0,5 .5"))
    for written in forms.split()
}
_PASSES = PASSES | {"-"}
_CHUNK = 2**16  # The bytes that are parsed between two reports of progress.
_QUOTED_BYTES = 40  # The bytes at a fault that are decoded for its message.
_LONGEST_TAG = 1000  # The tag that holds a fault is looked for this many bytes back.
_TAIL_BYTES = 100  # The closing tag of the database is looked for in this many bytes at the end.


def collect(source: Source, games: Collection) -> None:
    """Add the games of a .rif file to `games`, and note those that cannot be read."""
    text = source.text
    if "<!ENTITY" in text:
        raise DeclaresEntities
    if text.count("<game ") > MAX_GAMES:
        raise TooManyGames(MAX_GAMES)
    if "<![CDATA[" not in text:
        text = _BARE_AMPERSAND.sub("&amp;", text)
    reader = _Reader(source, text.encode().translate(None, _CONTROLS), games)
    del text
    reader.read()


class _Reader:
    """Builds the games of a .rif file from the events of an XML parser."""

    def __init__(self, source: Source, data: bytes, games: Collection) -> None:
        self._source = source
        self._data = data
        self._games = games
        self._players: dict[str, str] = {}
        self._tournaments: dict[str, tuple[str, str]] = {}  # Each tournament's name and date.
        self._rules: dict[str, Rule] = {}
        self._rule_names: dict[str, str] = {}
        self._tournament_rules: dict[str, str] = {}
        self._game: dict[str, str] | None = None  # The attributes of the game that is being read.
        self._elements: dict[str, list[str]] = {}  # The texts of that game's `move` and `info` elements.
        self._game_line = 0
        self._texts: list[str] = []
        self._first_line = 1  # The line of the file on which the current parser began.

    def read(self) -> None:
        """Parse the whole file.

        An XML parser stops for good at its first fault, so after one a new parser starts at the next game, player,
        tournament or rule.
        """
        markup = _MARKUP.search(self._data)  # A title may stand above it.
        start = 0
        next_start = markup.start() if markup else 0
        prefix = b""
        while True:
            self._first_line += self._data.count(b"\n", start, next_start)
            start = next_start
            try:
                self._parse(prefix, start)
                return
            except pyexpat.ExpatError:
                fault_at = max(start, start + self._parser.ErrorByteIndex - len(prefix))
            following = _ITEM.search(self._data, fault_at + 1)
            self._report(fault_at, resumed=bool(prefix), last=not following)
            if not following:
                return
            next_start = following.start()
            prefix = b"<database><games>"

    def _parse(self, prefix: bytes, start: int) -> None:
        """Run a new parser over `prefix` and then the file from offset `start` on."""
        self._parser = parser = pyexpat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self._texts.append
        parser.Parse(prefix)
        for position in range(start, len(self._data), _CHUNK):
            self._source.reached(position * len(self._source.text) // len(self._data))
            parser.Parse(self._data[position : position + _CHUNK])
        parser.Parse(b"", True)

    def _report(self, position: int, resumed: bool, last: bool) -> None:
        """Note the XML fault at offset `position`, as a skipped game or as a lost part of the file.

        `resumed` says that the parser began after an earlier fault, and `last` that nothing is left to read.
        """
        line = self._first_line + self._parser.ErrorLineNumber - 1
        stray = self._data[position : position + _QUOTED_BYTES].decode(errors="ignore").partition("\n")[0]
        cut_off = last and self._data.find(b">", position) < 0
        fault = Truncated(line) if cut_off else Unexpected(stray, line)
        tag_start = self._data.rfind(b"<", max(0, position - _LONGEST_TAG), position + 1)
        # A new parser has not seen the tables open, so their end tags are no fault.
        is_end_of_table = resumed and self._data.startswith(b"</", tag_start)
        if self._game is not None:
            self._games.skip(self._game_line, fault)
        elif self._data.startswith(b"<game ", tag_start):
            self._games.skip(line, fault)
        elif not is_end_of_table or (cut_off and not self._is_closed()):
            self._games.lose_part(fault)
        self._game = None

    def _is_closed(self) -> bool:
        return b"</database>" in self._data[-_TAIL_BYTES:]

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2].lower()
        self._texts.clear()
        if not attributes and tag != "game":
            return
        values = {name.lower(): value.strip() for name, value in attributes.items()}
        key = values.get("id", "")
        name = values.get("name", "")
        if tag == "game":
            line = self._first_line + self._parser.CurrentLineNumber - 1
            if self._game is not None:
                self._games.skip(self._game_line, Truncated(line))
            self._game = values
            self._game_line = line
            self._elements = {"move": [values.get("move", "")], "info": [values.get("info", "")]}
        elif tag == "player":
            self._players[key] = f"{name} {values.get('surname', '')}".strip()
        elif tag == "tournament":
            date = values.get("start") or values.get("year", "")
            self._tournaments[key] = (name, date)
            self._tournament_rules[key] = values.get("rule", "")
        elif tag == "rule":
            self._rule_names[key] = name
            if "gomoku" in name.lower():
                self._rules[key] = Rule.FREESTYLE if "free" in name.lower() else Rule.STANDARD

    def _close(self, tag: str) -> None:
        tag = tag.rpartition(":")[2].lower()
        game = self._game
        if game is not None and tag in ("move", "info"):
            self._elements[tag].append("".join(self._texts).strip())
            self._texts.clear()
        elif game is not None and tag == "game":
            self._game = None
            try:
                self._add(game)
            except FAULTS as fault:
                self._games.skip(self._game_line, fault)

    def _add(self, game: dict[str, str]) -> None:
        names = _NAMES.findall(" ".join(self._elements["move"]).lower())
        points: Sequence[Point | None]
        if _PASSES.isdisjoint(names):
            points = notation.points(names, SIZE, self._game_line)
        else:
            points = [None if name in _PASSES else notation.point(name, SIZE, self._game_line) for name in names]
        tournament = game.get("tournament", "")
        rule = game.get("rule") or self._tournament_rules.get(tournament, "")
        black = self._players.get(game.get("black", ""), "")
        white = self._players.get(game.get("white", ""), "")
        event, date = self._tournaments.get(tournament, ("", ""))
        has_notes = game.get("swap") or game.get("alt")
        self._games.add_moves(
            points,
            SIZE,
            Info(black, white, event=event, round=game.get("round", ""), date=date),
            _RESULTS.get(game.get("bresult", "")),
            rule=self._rules.get(rule, Rule.RENJU),
            comment=" ".join(self._elements["info"]).strip(),
            properties=opening_notes.from_rif(self._rule_names.get(rule, ""), game) if has_notes else None,
        )
