"""Grouping the lines of a move list into games.

A new *section* starts at a new set of fields, after a result, or at another move 1. A section is one game, or else a
list with a game to each paragraph or line. Prose has no say in where a section or a game ends.
"""

from __future__ import annotations

from typing import Iterator

from gobang.formats.errors import NotAGame, TooDeep, TooManyGames, Uncertain
from gobang.formats.fields import SIDES, Field, Fields
from gobang.formats.source import MAX_DEPTH, MAX_GAMES, Source
from gobang.formats.text import lines, words
from gobang.formats.text.lines import TextLine
from gobang.formats.text.words import WordKind
from gobang.model.errors import GobangError

MIN_GAME_MOVES = 3  # Fewer moves than this are not taken for a game of their own.
_SHARED_FIELDS = ("rule", "size", "title")  # These may be stated once for all the games.
_HEADINGS = {"players", "game"}
# These fields may stand between the moves of one game. Of them, only a second heading starts a new section.
_WITHIN_A_GAME = {"title", "mentioned size", "columns", *SIDES, *_HEADINGS}
_LONGEST_LINE = 8 * MAX_DEPTH  # In characters.
_SAMPLE_LENGTH = 20  # This many characters show whether a line that is too long holds moves.
_MOST_LINES = 20 * MAX_GAMES


class Section:
    """A run of lines that holds one game or a plain list of games, with the fields that apply to it."""

    def __init__(self) -> None:
        self.fields = Fields()
        self.body: list[TextLine] = []  # The lines from the first move to the last, and any line with a fault.
        self.play: list[TextLine] = []  # The lines that hold moves or stones.
        self.fault: GobangError | None = None
        self.is_numbered = False

    def add(self, line: TextLine, is_below: bool = False) -> None:
        """Add the next line. `White to move` says who begins above the moves, and who is next below them."""
        is_above = not (self.play or line.is_play)
        for field in line.fields:
            if field.name == "next" and is_above:
                field = field._replace(name="first")
            is_about_its_place = field.name in SIDES and not (is_above or is_below)
            is_a_remark = field.name == "title" and line.is_prose and not is_above
            if not (is_about_its_place or is_a_remark):
                self.fields.add([field])
        if line.result and not (is_above or line.fault):
            self.fields.add([Field("result", line.result, line.number)])
        if is_above and line.may_change_the_start:
            self.fault = self.fault or Uncertain(line.text, line.number)
        if line.fault or not (is_above or is_below):
            self.body.append(line)
        if line.is_play:
            self.play.append(line)
            self.is_numbered |= line.move_number() is not None


def split(source: Source) -> list[Section]:
    """Return the sections of a text, each with the fields that belong to it."""
    sections = [Section()]
    between: list[TextLine] = []  # These are the lines since the last line of play.
    disputed: list[tuple[Section, Section, TextLine]] = []
    for line in _lines(source):
        section = sections[-1]
        if len(sections) > MAX_GAMES or len(section.play) > MAX_GAMES:
            raise TooManyGames(MAX_GAMES)
        if not line.is_play:
            between.append(line)
            continue
        if section.play and _starts_section(section, between, line):
            sections.append(Section())
            disputed += _assign_between(between, section, sections[-1], line)
        else:
            for each in between:
                section.add(each)
        sections[-1].add(line)
        between = []
    for line in between:
        sections[-1].add(line, is_below=True)
    closing_names = {name for line in between for name in line.names()}
    _settle_disputed(disputed, closing_names)
    if len(sections) > 1:
        last_paragraph = sections[-1].play[-1].paragraph
        apart_below = {line.number for line in between if line.paragraph > last_paragraph}
        _share_fields(sections, apart_below)
    return sections


def games(section: Section) -> list[list[TextLine]]:
    """Return the lines of each game in a section.

    A section is one game unless points repeat. Then its paragraphs, or its lines, may be games by themselves.
    """
    play = section.play
    if len(play) < 2 or _is_game(play, least=0) or any((line.move_number() or 0) > 1 for line in play):
        return [section.body]
    paragraphs = _parts(section.body, by_line=False)
    if _are_games(paragraphs):
        return paragraphs
    single_lines = _parts(section.body, by_line=True)
    # Prose above only some of the lines may head games of several lines, unless all lines open alike.
    have_prose = {part[0].is_prose for part in single_lines[1:] if part[-1].is_play}
    openings = {point for line in play for point in line.points()[:1]}
    if _are_games(single_lines) and (len(have_prose) == 1 or len(openings) == 1):
        return single_lines
    return [section.body]


def _lines(source: Source) -> Iterator[TextLine]:
    paragraph = previous = 0
    for count, (number, text) in enumerate(source.lines()):
        if len(text) > _LONGEST_LINE:
            starts_with_moves = lines.parse(number, 0, text[:_SAMPLE_LENGTH]).points()
            raise TooDeep(MAX_DEPTH) if starts_with_moves else NotAGame
        if count > _MOST_LINES:
            raise TooManyGames(MAX_GAMES)
        if number > previous + 1:
            paragraph += 1
        previous = number
        yield lines.parse(number, paragraph, text)


def _starts_section(section: Section, between: list[TextLine], line: TextLine) -> bool:
    """Return whether a `line` of play starts a new section. `between` are the lines since the last such line.

    Where that is in doubt, `section` is given a fault.
    """
    last = section.play[-1]
    ends_with_code = last.code and (last.words or last.code.size or len(section.play) > 1)
    if ends_with_code or (line.code and line.code.size):
        return True
    if line.move_number() not in (None, 1):
        return False
    if last.result or any(each.result for each in between):
        return True
    if last.fault and between and between[0].paragraph == last.paragraph:
        return False  # The damaged line may stand in the middle of one game's fields.
    if line.move_number() == 1 and section.is_numbered and line.words[0].kind is not WordKind.REPLY_NUMBER:
        return True
    names = {name for each in between for name in each.names()}
    if line.has_tags():
        names |= line.names()
    starters = names - _WITHIN_A_GAME
    if any(name in section.fields for name in starters | (names & _HEADINGS)):
        return True
    if not starters or _is_position(section.play):
        return False
    is_apart = line.paragraph != last.paragraph or any(each.has_tags() for each in (*between, line))
    played = {point for each in section.play for point in each.points()}
    if not (is_apart or line.move_number() or played.intersection(line.points())):
        doubtful = next(each for each in between if each.names() & starters)
        section.fault = Uncertain(doubtful.text, doubtful.number)  # `Black: a slip` may be a remark within one game.
        return False
    return True


def _is_position(play: list[TextLine]) -> bool:
    """Return whether these lines only list the stones of each colour, which moves may follow."""
    if len(play) > 2:
        return False
    all_words = [word for line in play for word in line.words]
    point_count = len(words.of_kind(all_words, WordKind.POINT))
    colour_count = len(words.of_kind(all_words, WordKind.COLOUR))
    is_listed = colour_count == 2 and point_count > colour_count
    return is_listed or all(line.code for line in play)


def _assign_between(
    between: list[TextLine], earlier: Section, later: Section, first_play: TextLine
) -> list[tuple[Section, Section, TextLine]]:
    """Add each line between two sections to the one that it is about, and return those that may be about either."""
    disputed = []
    last_heading = max((line.number for line in between if line.names() & _HEADINGS), default=0)
    is_in_header = False
    for line in between:
        names = line.names()
        touches_earlier = line.paragraph == earlier.play[-1].paragraph
        touches_later = line.paragraph == first_play.paragraph
        is_repeated = any(name in earlier.fields for name in names)
        follows_heading = 0 < last_heading < line.number
        ends_game = bool(line.result) or (names == {"result"} and not is_repeated)
        if not line.is_prose:
            is_in_header |= is_repeated or (line.has_tags() and not ends_game)
        if line.fault and touches_earlier == touches_later:
            earlier.add(line, is_below=True)
            later.add(line)
        elif is_in_header:
            later.add(line)
        elif ends_game or (touches_earlier and (not touches_later or line.number < last_heading)):
            earlier.add(line, is_below=True)
        elif names & {"rule", "size"} and touches_earlier == touches_later and not follows_heading:
            disputed.append((earlier, later, line))
        else:
            later.add(line)
            is_in_header = not line.is_prose
    return disputed


def _settle_disputed(disputed: list[tuple[Section, Section, TextLine]], closing_names: set[str]) -> None:
    """Give each disputed field to the earlier game if the last game has such a field below it too.

    `closing_names` are the fields below the last game. Any other disputed field refuses both of its games.
    """
    for earlier, later, line in disputed:
        if line.names() & closing_names:
            earlier.add(line, is_below=True)
        else:
            earlier.fault = later.fault = Uncertain(line.text, line.number)


def _share_fields(sections: list[Section], apart_below: set[int]) -> None:
    """Give every section a rule, a size or a title that is stated only above all the games, or only below.

    `apart_below` holds the numbers of the lines below the last game that are not in its paragraph.
    """
    top = sections[0].play[0].number
    have_own_tags = any("gametype" in section.fields or "black" in section.fields for section in sections[1:])
    for name in _SHARED_FIELDS:
        stated = [field for section in sections for field in section.fields.all(name)]
        is_above = all(field.line < top for field in stated) and not have_own_tags
        is_below = all(field.line in apart_below for field in stated)
        if is_above or is_below:
            for section in sections:
                section.fields.add(stated[:2])  # Two are enough to contradict each other.


def _parts(body: list[TextLine], by_line: bool) -> list[list[TextLine]]:
    """Cut the lines into paragraphs, or into single lines of play. Other lines go with the moves that they touch."""
    parts: list[list[TextLine]] = []
    waiting: list[TextLine] = []
    paragraph = None
    for line in body:
        waiting.append(line)
        if not (line.is_play or line.fault):
            continue
        if parts and line.paragraph != paragraph:
            parts[-1] += [each for each in waiting if each.paragraph == paragraph]
            waiting = [each for each in waiting if each.paragraph != paragraph]
        if by_line or line.paragraph != paragraph:
            parts.append([])
        parts[-1] += waiting
        waiting = []
        paragraph = line.paragraph
    return parts


def _are_games(parts: list[list[TextLine]]) -> bool:
    """Return whether there are several parts with moves, and more than half of them could be games."""
    with_moves = [part for part in parts if any(line.is_play for line in part)]
    game_count = sum(_is_game(part, MIN_GAME_MOVES) for part in with_moves)
    return len(with_moves) > 1 and game_count > len(with_moves) / 2


def _is_game(part: list[TextLine], least: int) -> bool:
    """Return whether these lines name at least `least` points, and none of them twice."""
    points = [point for line in part for point in line.points()]
    return len(set(points)) == len(points) >= least
