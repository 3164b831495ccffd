"""The reader for move lists, which checks each game's lines against each other and adds the game to a collection."""

from __future__ import annotations

from typing import Iterator, NamedTuple

from gobang.formats import notation, opening_notes
from gobang.formats.collection import Collection
from gobang.formats.errors import FAULTS, Contradiction, NotAGame, OtherGame, Uncertain
from gobang.formats.fields import SIDES, Field, Fields
from gobang.formats.source import Source
from gobang.formats.text import sections, turns
from gobang.formats.text.lines import TextLine
from gobang.formats.text.sections import MIN_GAME_MOVES, Section
from gobang.formats.text.turns import WrittenGame, WrittenTurn
from gobang.formats.vocabulary import parse_result
from gobang.model.board import MAX_SIZE, Colour, Point, Stones
from gobang.model.errors import GobangError
from gobang.model.record import Info
from gobang.model.rules import Outcome, Rule, winning_line

PLAYOK_GOMOKU = "61"  # playok's number for Gomoku, in its `GameType` tag.


class _Game(NamedTuple):
    """A parsed game, held until its size is known, which the other games of its list may decide."""

    fields: Fields
    play: WrittenGame
    points: list[Point | None]
    setup: Stones
    first: Colour | None
    size: int
    rule: Rule | None


def collect(source: Source, games: Collection) -> None:
    """Add the games of a move list to `games`, and note those that cannot be read."""
    found: list[tuple[int, _Game | GobangError]] = []
    for section in sections.split(source):
        found += _games(section, source, games.chosen_rule)
    if not found:
        raise NotAGame
    unsized = [game for _, game in found if isinstance(game, _Game) and not game.size]
    usual_size = notation.usual_size(point for game in unsized for point in (*game.points, *game.setup))
    for number, game in found:
        source.still_working()
        if not isinstance(game, _Game):
            games.skip(number, game)
            continue
        try:
            _add(game, game.size or usual_size, games)
        except FAULTS as fault:
            games.skip(number, fault)


def _games(section: Section, source: Source, chosen_rule: Rule | None) -> Iterator[tuple[int, _Game | GobangError]]:
    """Yield the number of each game's first line, with the game or its fault."""
    has_content = any(line.points() or line.code or line.fault for line in section.body)
    if not has_content and "gametype" not in section.fields:
        return
    fault = section.fault
    try:
        size = _stated_size(section.fields)
        rule = section.fields.rule(chosen_rule)
    except FAULTS as error:
        fault = error
    for lines in sections.games(section):
        source.still_working()
        number = lines[0].number if lines else 1
        try:
            yield number, fault or _game(lines, section.fields, size, rule)
        except FAULTS as error:
            yield number, error


def _stated_size(fields: Fields) -> int:
    """Return the board size that the fields state, or 0.

    playok's `GameType` tag is a game's number and then the size. Raises OtherGame if the number is not Gomoku's.
    """
    for tag in fields.all("gametype"):
        kind, _, board = tag.value.partition(",")
        if kind.strip() != PLAYOK_GOMOKU:
            raise OtherGame
        if board:
            tag_size = Fields([Field("size", board, tag.line)]).size()
            return fields.size(tag_size)
    return fields.size()


def _game(lines: list[TextLine], fields: Fields, size: int, rule: Rule | None) -> _Game:
    first = None
    for line in lines:
        if line.fault:
            raise line.fault
        if line.code:
            first = line.code.first
            if line.code.size:
                size = fields.size(line.code.size)
            rule = rule or line.code.rule
    play = turns.of_lines(lines, is_playok="gametype" in fields)
    stated_first = _stated_first(lines, fields, play)
    play.turns = turns.coloured(play, stated_first or first)
    points = [_point(turn, size) if turn.name else None for turn in play.turns]
    _check_who_is_next(lines, fields, play)
    if "columns" in fields:
        _check_columns(play)
    if len(lines) > 1:
        _check_is_one_game(lines, play, points, rule or Rule.FREESTYLE)
    setup: Stones = {}
    for stone in play.setup:
        if not stone.colour:
            continue
        colour_there = setup.setdefault(_point(stone, size), stone.colour)
        if colour_there is not stone.colour:
            raise Contradiction(str(stone.name), stone.line.number)
    return _Game(fields, play, points, setup, None if points else stated_first, size, rule)


def _stated_first(lines: list[TextLine], fields: Fields, play: WrittenGame) -> Colour | None:
    """Return the side that is said to begin. Words above the first move that may say otherwise refuse the game."""
    stated = fields.all("first")
    if not play.turns:
        stated += fields.all("next")
    for line in lines:
        if line.may_change_the_start:
            raise Uncertain(line.text, line.number)
        stated += [field for field in line.fields if field.name in SIDES]
        if play.turns and line is play.turns[0].line:
            break
    for field in stated:
        if field.value != stated[0].value:
            raise Contradiction(Colour(field.value).name.title(), field.line)
    return Colour(stated[0].value) if stated else None


def _check_who_is_next(lines: list[TextLine], fields: Fields, play: WrittenGame) -> None:
    """Refuse a statement such as `White to move` that follows a move by that same side."""
    last_mover = {turn.line: turn.colour for turn in play.turns}
    stated: list[tuple[Field, Colour | None]] = []
    mover = None
    for line in lines:
        stated += [(field, mover) for field in line.fields if field.name == "next"]
        if mover and "first" in line.names():
            raise Uncertain(line.text, line.number)  # This may be about the next move, the first, or another game.
        mover = last_mover.get(line, mover)
    stated += [(field, mover) for field in fields.all("next")]
    for field, mover in stated:
        if Colour(field.value) is mover:
            raise Contradiction(Colour(field.value).name.title(), field.line)


def _check_columns(play: WrittenGame) -> None:
    """Refuse a table of two columns in which a row other than the last lacks one side's move."""
    for previous, turn in zip(play.turns[::2], play.turns[1::2]):
        if turn.line is not previous.line:
            raise Uncertain(previous.line.text, previous.line.number)


def _check_is_one_game(lines: list[TextLine], play: WrittenGame, points: list[Point | None], rule: Rule) -> None:
    """Refuse lines that may be more than one game, or that may hide a pass.

    A move needs its number if it follows prose, which may be a pass or a heading, or if it follows a five and a break.
    """
    for edge in (lines[0], lines[-1]):
        if edge.text == "--":
            raise Uncertain(edge.text, edge.number)  # This may be a pass, or the mark above a signature.
    if not play.turns:
        return
    five = _line_of_first_five(play, points, rule)
    last = play.turns[0].line
    prose = None
    for line in lines[lines.index(last) :]:
        if line.is_play and line is not last:
            may_be_next_game = five is play.turns[0].line and len(line.points()) >= MIN_GAME_MOVES
            is_apart = line.paragraph != last.paragraph or may_be_next_game
            follows_five = five is not None and five.number < line.number
            doubtful = prose
            if not doubtful and follows_five and is_apart:
                doubtful = line
            if doubtful and line.move_number() is None:
                raise Uncertain(doubtful.text, doubtful.number)
            last = line
            prose = None
        if line.is_prose:
            prose = prose or line


def _line_of_first_five(play: WrittenGame, points: list[Point | None], rule: Rule) -> TextLine | None:
    stones: Stones = {}
    for turn, point in zip(play.turns, points):
        if point and turn.colour:
            stones[point] = turn.colour
            if winning_line(stones, point, rule):
                return turn.line
    return None


def _point(turn: WrittenTurn, size: int) -> Point:
    return notation.point(turn.name or "pass", size or MAX_SIZE, turn.line.number)


def _add(game: _Game, size: int, games: Collection) -> None:
    for mentioned in game.fields.all("mentioned size"):
        if mentioned.value != str(size):
            raise Uncertain(mentioned.value, mentioned.line)
    info, claimed = _details(game.fields, game.play.names_are_swapped)
    games.add_moves(
        game.points,
        size,
        info,
        claimed,
        rule=game.rule,
        colours=[turn.colour or Colour.BLACK for turn in game.play.turns],
        setup=game.setup,
        first=game.first,
        properties=_opening_notes(game.play, size),
    )


def _details(fields: Fields, names_are_swapped: bool) -> tuple[Info, Outcome | None]:
    """Return a game's names and details, and its stated result. After a swap on playok, both change sides."""
    black, white, event, round_, date = map(fields.get, ("black", "white", "event", "round", "date"))
    claimed = parse_result(fields.get("result"))
    if names_are_swapped and "gametype" in fields:
        black, white = white, black
        if claimed and claimed.winner:
            claimed = claimed._replace(winner=claimed.winner.other)
    return Info(black, white, event=event, round=round_, date=date), claimed


def _opening_notes(play: WrittenGame, size: int) -> dict[str, list[str]]:
    """Return the root properties that keep the swaps and the offers, as those of a RenjuNet game are kept."""
    if not (play.swaps or play.offers):
        return {}
    signs = "".join("R" if move in play.swaps else "-" for move in range(1, turns.OPENING_MOVES + 1))
    offers = " ".join(str(_point(offer, size)) for offer in play.offers)
    return opening_notes.from_rif("", {"swap": signs, "alt": offers})
