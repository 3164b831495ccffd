"""Which lines belong to which game.

A *section* is the lines from one set of fields, one result or one move 1 to the next. It is one game, or else a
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

FEW = 3  # Fewer moves than this are not taken for a game of their own.
_TERMS = ("rule", "size", "title")
_HEADINGS = {"players", "game"}
_WITHIN_A_GAME = {"title", "mentioned size", "columns", *SIDES, *_HEADINGS}
_LONGEST_LINE = 8 * MAX_DEPTH
_MOST_LINES = 20 * MAX_GAMES


class Section:
    """The lines from a first move to a last one, and what the lines round them say."""

    def __init__(self) -> None:
        self.fields = Fields()
        self.body: list[TextLine] = []
        self.play: list[TextLine] = []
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
            disputed += _share_out(between, section, sections[-1], line)
        else:
            for each in between:
                section.add(each)
        sections[-1].add(line)
        between = []
    for line in between:
        sections[-1].add(line, is_below=True)
    _settle(disputed, closing={name for line in between for name in line.names()})
    if len(sections) > 1:
        last_paragraph = sections[-1].play[-1].paragraph
        _hand_down(sections, apart_below={line.number for line in between if line.paragraph > last_paragraph})
    return sections


def games(section: Section) -> list[list[TextLine]]:
    """A section is one game unless points repeat. Then its paragraphs, or its lines, may be games by themselves."""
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
            raise TooDeep(MAX_DEPTH) if lines.parse(number, 0, text[:20]).points() else NotAGame
        if count > _MOST_LINES:
            raise TooManyGames(MAX_GAMES)
        if number > previous + 1:
            paragraph += 1
        previous = number
        yield lines.parse(number, paragraph, text)


def _starts_section(section: Section, between: list[TextLine], line: TextLine) -> bool:
    last = section.play[-1]
    ends_with_code = last.code and (last.words or last.code.size or len(section.play) > 1)
    if ends_with_code or (line.code and line.code.size):
        return True
    if line.move_number() not in (None, 1):
        return False
    if last.result or any(each.result for each in between):
        return True
    if last.fault and between and between[0].paragraph == last.paragraph:
        return False  # The spoilt line may stand in the middle of one game's fields.
    if line.move_number() == 1 and section.is_numbered and line.words[0].kind is not WordKind.REPLY_NUMBER:
        return True
    names = {name for each in (*between, line) if each is not line or each.has_tags() for name in each.names()}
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
    """Tell whether these lines only list the stones of each colour, which moves may follow."""
    if len(play) > 2:
        return False
    said = [word for line in play for word in line.words]
    is_listed = len(words.of_kind(said, WordKind.POINT)) > len(words.of_kind(said, WordKind.COLOUR)) == 2
    return is_listed or all(line.code for line in play)


def _share_out(
    between: list[TextLine], earlier: Section, later: Section, first_play: TextLine
) -> list[tuple[Section, Section, TextLine]]:
    """Give each line between two games to the one that it is about, and return those that could be about either."""
    disputed = []
    last_heading = max((line.number for line in between if line.names() & _HEADINGS), default=0)
    is_in_header = False
    for line in between:
        names = line.names()
        touches_earlier = line.paragraph == earlier.play[-1].paragraph
        touches_later = line.paragraph == first_play.paragraph
        is_repeated = any(name in earlier.fields for name in names)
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
        elif names & {"rule", "size"} and touches_earlier == touches_later and not 0 < last_heading < line.number:
            disputed.append((earlier, later, line))
        else:
            later.add(line)
            is_in_header = not line.is_prose
    return disputed


def _settle(disputed: list[tuple[Section, Section, TextLine]], closing: set[str]) -> None:
    """If the last game has such a field under it, so have the others. Otherwise nothing tells whose it is."""
    for earlier, later, line in disputed:
        if line.names() & closing:
            earlier.add(line, is_below=True)
        else:
            earlier.fault = later.fault = Uncertain(line.text, line.number)


def _hand_down(sections: list[Section], apart_below: set[int]) -> None:
    """A rule or a size that is stated only above all the games, or on the lines `apart_below`, holds for them all."""
    top = sections[0].play[0].number
    have_own_tags = any("gametype" in section.fields or "black" in section.fields for section in sections[1:])
    for name in _TERMS:
        stated = [field for section in sections for field in section.fields.all(name)]
        is_above = all(field.line < top for field in stated) and not have_own_tags
        is_below = all(field.line in apart_below for field in stated)
        if is_above or is_below:
            for section in sections:
                section.fields.add(stated[:2])  # Two are enough to contradict each other.


def _parts(body: list[TextLine], by_line: bool) -> list[list[TextLine]]:
    """Cut the lines into paragraphs or single lines of play. Another line goes with the moves that it touches."""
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
    with_moves = [part for part in parts if any(line.is_play for line in part)]
    return len(with_moves) > 1 and sum(_is_game(part, FEW) for part in with_moves) > len(with_moves) / 2


def _is_game(part: list[TextLine], least: int) -> bool:
    points = [point for line in part for point in line.points()]
    return len(set(points)) == len(points) >= least
