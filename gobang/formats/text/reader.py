"""The records of a move list."""

from __future__ import annotations

from bisect import bisect_left
from typing import Iterator, NamedTuple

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
from gobang.formats.text.words import FEW, Kind
from gobang.model.board import MAX_SIZE, Colour, Point, Stones
from gobang.model.errors import GobangError
from gobang.model.record import Info
from gobang.model.rules import Outcome, Rule, winning_line

PLAYOK_GOMOKU = "61"


class _Game(NamedTuple):
    """A parsed game, held until its size is known, which the other games of its list may decide."""

    points: list[Point | None]
    colours: list[Colour]
    setup: Stones
    first: Colour | None
    size: int
    rule: Rule | None
    info: Info
    claimed: Outcome | None


class _Terms(NamedTuple):
    """What the fields and notes of a section say about each of its games."""

    fields: Fields
    size: int
    rule: Rule | None
    first: Colour | None
    next: list[Field]  # who is said to be next after the moves
    amid: dict[int, TextLine]  # notes of who is to move, by the line of moves that follows
    diagram: list[TextLine]
    diagram_stones: int


def collect(source: Source, games: Collection) -> None:
    found = [game for section in sections.split(source) for game in _games(section, source, games.chosen_rule)]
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


def _games(section: Section, source: Source, chosen_rule: Rule | None) -> Iterator[tuple[int, _Game | GobangError]]:
    """Each game of a section or its fault, after its first line's number."""
    terms: _Terms | GobangError
    try:
        terms = _terms(section, chosen_rule)
    except FAULTS as fault:
        terms = fault
    for lines in sections.games(section):
        has_stones = any(line.points() or line.code or line.setup or line.fault for line in lines)
        if not has_stones and "gametype" not in section.fields:
            continue
        source.still_working()
        number = lines[0].number if lines else 1
        try:
            yield number, _game(lines, terms) if isinstance(terms, _Terms) else terms
        except FAULTS as fault:
            yield number, fault


def _terms(section: Section, chosen_rule: Rule | None) -> _Terms:
    """`White to move` above the moves says who begins. Below them it says who is next."""
    fields = section.fields
    size, rule = _stated_size(fields), fields.rule(chosen_rule)
    first_line = sections.first_move_line(section)
    last_line = section.play[-1].number if section.play else 0
    first, next_ = None, fields.all("next")
    move_lines = [line.number for line in section.play if line.points()] + [last_line]
    amid = {}
    for note in section.notes:
        if note.doubt:
            raise note.doubt
        is_above, is_below = note.number <= first_line, note.number > last_line
        side = note.begins or note.to_move
        if note.is_unclear_heading and is_above:
            raise Uncertain(note.text, note.number)
        if note.to_move and is_below:
            next_.append(Field("next", note.to_move.value, note.number))
        elif side and (is_above or is_below):
            if first and side is not first:
                raise Contradiction(note.text, note.number)
            first = side
        elif note.to_move:
            amid[move_lines[bisect_left(move_lines, note.number)]] = note
        elif side and side is not (first or Colour.BLACK):
            raise Uncertain(note.text, note.number)  # about the next move, the first, or another game
    diagram = [note for note in section.notes if note.diagram_stones]
    return _Terms(fields, size, rule, first, next_[-1:], amid, diagram, sum(row.diagram_stones for row in diagram))


def _game(lines: list[TextLine], terms: _Terms) -> _Game:
    for line in lines:
        if line.fault:
            raise line.fault
    size, rule = terms.size, terms.rule
    code = lines[0].code if lines else None
    if code:
        play = colours.of_code(code, lines[0].number)
        size, rule = terms.fields.size(code.size), rule or code.rule
    else:
        play = colours.of_lines(lines, terms.first, is_playok="gametype" in terms.fields)
    _check_against_notes(play, terms)
    points = [_point(turn, size) for turn in play.turns]
    setup = _setup(play, size)
    if len(lines) > 1:
        _check_is_one_game(lines, play, points, rule or Rule.FREESTYLE)
    info, claimed = _details(terms.fields, play.players_swapped)
    first = None
    if setup and not points:
        first = Colour(terms.next[0].value) if terms.next else play.first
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


def _check_against_notes(play: Play, terms: _Terms) -> None:
    """The lines round the moves must not tell of other stones, or of another side to move."""
    if terms.diagram and terms.diagram_stones != len(play.setup) + sum(bool(turn.name) for turn in play.turns):
        raise Uncertain(terms.diagram[0].text, terms.diagram[0].number)
    for previous, turn in zip(play.turns, play.turns[1:]):
        note = terms.amid.get(turn.line) if turn.line != previous.line else None
        if note and note.to_move is not turn.colour:
            raise Contradiction(note.text, note.number)
    for stated in terms.next:
        if play.turns and Colour(stated.value) is play.turns[-1].colour:
            raise Contradiction(Colour(stated.value).name.title(), stated.line)


def _check_is_one_game(lines: list[TextLine], play: Play, points: list[Point | None], rule: Rule) -> None:
    """After a heading or a ruled line, or after a five and a break, only a move's number continues the game."""
    five = _line_of_first_five(play, points, rule)
    first_move = play.turns[0].line if play.turns else lines[-1].number
    divider = None
    for previous, line in zip(lines, lines[1:]):
        if line.number <= first_move:
            continue
        divider = divider or (line if line.divides else None)
        if not line.points():
            continue
        follows_five = five and five < line.number
        is_apart = line.number > previous.number + 1 or (five == first_move and len(line.points()) >= FEW)
        is_numbered = any(word.kind in (Kind.NUMBER, Kind.FIGURE) for word in line.words[:2])
        if not is_numbered and (divider or (follows_five and is_apart)):
            raise Uncertain((divider or line).text, (divider or line).number)
        divider = None


def _line_of_first_five(play: Play, points: list[Point | None], rule: Rule) -> int:
    stones: Stones = {}
    for turn, point in zip(play.turns, points):
        if point and turn.colour:
            stones[point] = turn.colour
            if winning_line(stones, point, rule):
                return turn.line
    return 0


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
