"""Which lines belong to which game.

A *section* is the lines from one set of fields, one result or one move 1 to the next. It is one game, or else a
list with a game to each paragraph or line.
"""

from __future__ import annotations

from itertools import chain

from gobang.formats.errors import NotAGame, TooDeep, TooManyGames, Uncertain
from gobang.formats.fields import Field, Fields
from gobang.formats.source import MAX_DEPTH, MAX_GAMES, Source
from gobang.formats.text import lines, words
from gobang.formats.text.lines import TextLine
from gobang.formats.text.words import FEW, Kind

_TERMS = ("rule", "size", "title")
_LONGEST_LINE = 8 * MAX_DEPTH


class Section:
    """The lines of play under one set of fields, and the other lines that bear on them."""

    def __init__(self) -> None:
        self.fields = Fields()
        self.play: list[TextLine] = []
        self.notes: list[TextLine] = []
        self.is_closed = False
        self.players = ""  # the line that names them, as in `Li vs Mei`

    def add_note(self, line: TextLine) -> None:
        self.fields.add(line.fields)
        if line.result and self.play:
            self.fields.add([Field("result", line.result, line.number)])
        if line.names_players:
            self.players = self.players or line.text
        if line.to_move or line.begins or line.doubt or line.is_unclear_heading or line.diagram_stones:
            self.notes.append(line)

    def add_play(self, line: TextLine) -> None:
        self.play.append(line)
        self.add_note(line)
        self.is_closed = bool(line.result or line.code or (line.setup and len(self.play) > 1))
        self.is_closed |= bool(line.setup and line.words)


def split(source: Source) -> list[Section]:
    sections = [Section()]
    between: list[TextLine] = []  # the lines since the last line of play
    disputed: list[tuple[Section, Section, TextLine]] = []
    previous = 0
    for count, (number, text) in enumerate(source.lines()):
        if len(text) > _LONGEST_LINE:
            if words.count(words.split(text[:20].lower()), Kind.POINT):
                raise TooDeep(MAX_DEPTH)
            raise NotAGame
        if count > 20 * MAX_GAMES or len(sections) > MAX_GAMES or len(sections[-1].play) > MAX_GAMES:
            raise TooManyGames(MAX_GAMES)
        section = sections[-1]
        line = lines.parse(number, text, after_moves=bool(section.play) and not section.is_closed)
        line.divides |= line.is_title and number > previous + 1
        line.starts_game |= line.names_players and bool(section.play) and section.players not in ("", line.text)
        previous = number
        if not line.is_play:
            if _says_something(line):
                between.append(line)
            continue
        if section.play and _starts_section(section, between, line):
            sections.append(Section())
            disputed += _share_out(between, section, sections[-1], line)
        else:
            _keep_within(between, section)
        sections[-1].add_play(line)
        between = []
    for line in between:
        sections[-1].add_note(line)
    _settle(disputed, closing={field.name for line in between for field in line.fields})
    _hand_down(sections)
    return sections


def games(section: Section) -> list[list[TextLine]]:
    """A section is one game unless points repeat. Then it may be a game to a paragraph, or to a line."""
    play = section.play
    if len(play) > 1 and not _is_game(play, least=0):
        for parts in (_paragraphs(play), [[line] for line in play]):
            if len(parts) > 1 and sum(_is_game(part, FEW) for part in parts) > len(parts) / 2:
                return parts
    return [play]


def first_move_line(section: Section) -> int:
    """Where the moves begin, after the stones of any position; the last line if there are only those."""
    play = section.play
    for count in range(min(4, len(play) - 1), 0, -1):
        if _is_position(play[:count]) or not any(line.points() for line in play[:count]):
            return play[count].number
    return play[0].number if play else 0


def _says_something(line: TextLine) -> bool:
    marks = (line.has_tags, line.result, line.starts_game, line.to_move, line.doubt, line.diagram_stones)
    hints = (line.begins, line.is_unclear_heading, line.divides, line.word_after)
    return bool(line.fields or any(marks) or any(hints))


def _starts_section(section: Section, between: list[TextLine], line: TextLine) -> bool:
    if section.is_closed or line.code or any(each.result for each in between):
        return True
    if line.starts_game and _is_position(section.play):
        return False
    for each in (*between, line):
        names = {field.name for field in each.fields} - {"title", "next"}
        if each.starts_game or each.has_tags or (names and each is not line):
            return not _is_position(section.play) or any(name in section.fields for name in names)
    return False


def _is_position(play: list[TextLine]) -> bool:
    """Whether these lines only list stones, which moves may follow."""
    if len(play) > 4:
        return False
    said = [word for line in play for word in line.words]
    colours = words.count(said, Kind.COLOUR)
    is_listed = 0 < colours <= 2 and words.count(said, Kind.POINT) > colours and not words.count(said, Kind.NUMBER)
    return is_listed or bool(words.count(said, Kind.SETUP)) or all(line.setup for line in play)


def _keep_within(between: list[TextLine], section: Section) -> None:
    for line in between:
        section.add_note(line)
        if (line.word_after or line.divides) and section.play:
            section.play.append(line)


def _share_out(
    between: list[TextLine], earlier: Section, later: Section, first_play: TextLine
) -> list[tuple[Section, Section, TextLine]]:
    """Give each line between two games to the one that it is about. Returns those that could be about either."""
    disputed = []
    last_play = earlier.play[-1].number
    last_heading = max((index for index, line in enumerate(between) if line.starts_game), default=0)
    is_in_header = False
    for index, line in enumerate(between):
        names = {field.name for field in line.fields}
        touches_earlier = line.number - last_play == index + 1
        touches_later = first_play.number - line.number == len(between) - index
        heading_follows = index < last_heading
        is_repeated = any(name in earlier.fields for name in names)
        ends_game = bool(line.result) or (names == {"result"} and not is_repeated)
        is_in_header |= line.starts_game or is_repeated or (line.has_tags and not ends_game)
        if is_in_header:
            later.add_note(line)
        elif ends_game or (touches_earlier and (not touches_later or heading_follows)):
            earlier.add_note(line)
        elif names.intersection(_TERMS) and touches_earlier == touches_later:
            disputed.append((earlier, later, line))
        elif line.doubt and touches_earlier:
            earlier.add_note(line)
        else:
            later.add_note(line)
            is_in_header = bool(names)
    return disputed


def _settle(disputed: list[tuple[Section, Section, TextLine]], closing: set[str]) -> None:
    """If the last game has such a field under it, so have the others. Else nothing tells whose it is."""
    for earlier, later, line in disputed:
        names = {field.name for field in line.fields}
        if names & closing:
            earlier.add_note(line)
        elif names == {"title"}:
            later.add_note(line)
        else:
            line.doubt = Uncertain(line.text, line.number)
            earlier.add_note(line)
            later.add_note(line)


def _hand_down(sections: list[Section]) -> None:
    """A rule or a size that is stated only once, above all the games or below them, holds for them all."""
    if len(sections) < 2:
        return
    top, bottom = sections[0].play[0].number, sections[-1].play[-1].number
    for name in _TERMS:
        stated = [field for section in sections for field in section.fields.all(name)]
        is_own_tag = any(section.fields.all("gametype") or section.fields.all("black") for section in sections[1:])
        is_above = all(field.line < top for field in stated) and not is_own_tag
        is_below = all(field.line > bottom + 1 for field in stated)  # after a blank line
        if is_above or is_below:
            for section in sections:
                section.fields.add(stated[:2])


def _paragraphs(play: list[TextLine]) -> list[list[TextLine]]:
    paragraphs = [[play[0]]]
    for previous, line in zip(play, play[1:]):
        if line.number > previous.number + 1 or not previous.is_play:
            paragraphs.append([])
        paragraphs[-1].append(line)
    return [paragraph for paragraph in paragraphs if any(line.is_play for line in paragraph)]


def _is_game(play: list[TextLine], least: int) -> bool:
    played: set[str] = set()
    for point in chain.from_iterable(line.points() for line in play):
        if point in played:
            return False
        played.add(point)
    return len(played) >= least
