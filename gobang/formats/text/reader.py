"""The records of a move list."""

from __future__ import annotations

from typing import NamedTuple

from gobang.formats import notation
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, Contradiction, NotAGame, OtherGame, Uncertain
from gobang.formats.fields import Field, Fields
from gobang.formats.source import Source
from gobang.formats.terms import parse_result
from gobang.formats.text import colours, sections
from gobang.formats.text.colours import Play, Turn
from gobang.formats.text.lines import TextLine
from gobang.formats.text.sections import Section
from gobang.model.board import MAX_SIZE, Colour, Point, Stones
from gobang.model.errors import GobangError
from gobang.model.record import Info
from gobang.model.rules import Outcome, Rule

PLAYOK_GOMOKU = "61"


class _Game(NamedTuple):
    """A game that waits for its size, which the other games of its list may decide."""

    points: list[Point | None]
    colours: list[Colour]
    setup: Stones
    first: Colour | None
    size: int
    rule: Rule | None
    info: Info
    claimed: Outcome | None


def collect(source: Source, games: Collection) -> None:
    found: list[tuple[int, _Game | GobangError]] = []
    for section in sections.split(source):
        for lines in sections.games(section):
            has_stones = any(line.points() or line.code or line.setup or line.fault for line in lines)
            if not has_stones and "gametype" not in section.fields:
                continue
            source.still_working()
            number = lines[0].number if lines else 1
            try:
                found.append((number, _game(section, lines, games.chosen_rule)))
            except FAULTS as fault:
                found.append((number, fault))
    if not found:
        raise NotAGame
    unsized = [game for _, game in found if isinstance(game, _Game) and not game.size]
    usual_size = notation.usual_size(point for game in unsized for point in (*game.points, *game.setup))
    for number, game in found:
        source.still_working()
        if isinstance(game, _Game):
            _add(game, game.size or usual_size, games)
        else:
            games.skip(number, game)


def _add(game: _Game, size: int, games: Collection) -> None:
    games.add_moves(
        game.points,
        size,
        game.info,
        game.claimed,
        rule=game.rule,
        colours=game.colours,
        setup=game.setup,
        first=game.first,
    )


def _game(section: Section, lines: list[TextLine], chosen_rule: Rule | None) -> _Game:
    fields = section.fields
    size = _stated_size(fields)
    for line in lines:
        if line.fault:
            raise line.fault
    code = lines[0].code if lines else None
    rule = fields.rule(chosen_rule)
    if code:
        play = colours.of_code(code, lines[0].number)
        size, rule = fields.size(code.size), rule or code.rule
    else:
        play = colours.of_lines(lines, _first_to_move(section), is_playok="gametype" in fields)
    _check_notes(section, play)
    points = [_point(turn, size) for turn in play.turns]
    setup = _setup(play, size)
    info, claimed = _details(fields, play.players_swapped)
    first = _stated_first(section, play) if setup and not points else None
    return _Game(points, [turn.colour or Colour.BLACK for turn in play.turns], setup, first, size, rule, info, claimed)


def _stated_size(fields: Fields) -> int:
    """playok's `GameType` is the number of the game, and the size."""
    for tag in fields.all("gametype"):
        kind, _, board = tag.value.partition(",")
        if kind.strip() != PLAYOK_GOMOKU:
            raise OtherGame
        if board:
            return fields.size(Fields([Field("size", board, tag.line)]).size())
    return fields.size()


def _first_to_move(section: Section) -> Colour | None:
    """`White to move` above the moves says who begins. Below them it says who is next."""
    for note in section.notes:
        if note.to_move and section.play and note.number <= section.play[-1].number:
            return note.to_move
    return None


def _next_to_move(section: Section) -> list[Field]:
    below = [note for note in section.notes if section.play and note.number > section.play[-1].number]
    return section.fields.all("next") + [Field("next", n.to_move.value, n.number) for n in below if n.to_move]


def _stated_first(section: Section, play: Play) -> Colour | None:
    stated = _next_to_move(section)
    return Colour(stated[0].value) if stated else play.first


def _check_notes(section: Section, play: Play) -> None:
    """The lines round the moves must not tell of other stones, or of another side to move."""
    for note in section.notes:
        if note.doubt:
            raise note.doubt
    diagram = [note for note in section.notes if note.diagram_stones]
    stones = len(play.setup) + sum(bool(turn.name) for turn in play.turns)
    if diagram and sum(row.diagram_stones for row in diagram) != stones:
        raise Uncertain(diagram[0].text, diagram[0].number)
    for stated in _next_to_move(section):
        if play.turns and Colour(stated.value) is play.turns[-1].colour:
            raise Contradiction(Colour(stated.value).name.title(), stated.line)


def _point(turn: Turn, size: int) -> Point | None:
    return notation.point(turn.name, size or MAX_SIZE, turn.line) if turn.name else None


def _setup(play: Play, size: int) -> Stones:
    stones: Stones = {}
    for turn in play.setup:
        point = notation.point(turn.name or "pass", size or MAX_SIZE, turn.line)
        colour = turn.colour or Colour.BLACK
        if stones.setdefault(point, colour) is not colour:
            raise Contradiction(str(point), turn.line)
    return stones


def _details(fields: Fields, players_swapped: bool) -> tuple[Info, Outcome | None]:
    black, white, event, round_, date = map(fields.get, ("black", "white", "event", "round", "date"))
    claimed = parse_result(fields.get("result"))
    if players_swapped and "gametype" in fields:
        black, white = white, black
        if claimed and claimed.winner:
            claimed = claimed._replace(winner=claimed.winner.other)
    return Info(black, white, event=event, round=round_, date=date), claimed
