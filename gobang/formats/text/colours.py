"""Whose stone each point of one game is: a move in turn, a move of a stated colour, or a stone of the setup."""

from __future__ import annotations

from typing import NamedTuple

from gobang.formats.errors import Contradiction, Uncertain
from gobang.formats.text import codes
from gobang.formats.text.lines import TextLine
from gobang.formats.text.words import COLOURS, Kind, Word
from gobang.model.board import Colour

_PLAYOK_TURNS = ("--", "black", "white", "swap")  # Each takes a player's turn, and places no stone.


class Turn(NamedTuple):
    """A point by name, or a pass, with what is written before it."""

    name: str | None
    line: int
    colour: Colour | None = None
    number: int | None = None


class Play(NamedTuple):
    """One game's stones, each with its colour."""

    setup: list[Turn]
    turns: list[Turn]
    first: Colour | None
    players_swapped: bool = False


class _Group(NamedTuple):
    """The turns that follow one colour on its line, or that follow none."""

    mark: str
    turns: list[Turn]
    line: TextLine


def of_code(code: codes.Code, line: int) -> Play:
    turns = [Turn(None if name in ("pass", "--") else name, line) for name in code.moves]
    first = code.first or Colour.BLACK
    return Play(_code_setup(code, line), _alternating(turns, first), first if turns else None)


def of_lines(lines: list[TextLine], first: Colour | None, is_playok: bool) -> Play:
    """`first` is the side that the text says begins."""
    said = [(word, line) for line in lines for word in _colour_first(line.words)]
    if is_playok or _has_playok_swap(said):
        return _playok(said, lines)
    groups = _groups(_numbered_colours(said))
    _check_noughts_and_crosses(groups)
    setup, groups = _take_setup(groups, lines)
    turns = [turn for group in groups for turn in group.turns]
    for line in lines:
        if line.setup:
            setup += _code_setup(line.setup, line.number)
            turns = [turn._replace(name=None) if turn.name == codes.LFZ_PASS else turn for turn in turns]
            first = first or (line.setup.first if turns else None)
    if turns and all(turn.colour for turn in turns):
        if first and first is not turns[0].colour:
            raise Contradiction(groups[0].line.text, turns[0].line)
        return Play(setup, turns, None)
    _check_numbers(turns)
    _check_gaps(lines, turns)
    if turns:
        first = first or turns[0].colour or _first_after(setup, turns[0])
    return Play(setup, _alternating(turns, first or Colour.BLACK), first)


def _code_setup(code: codes.Code, line: int) -> list[Turn]:
    black = [Turn(name, line, Colour.BLACK) for name in code.black]
    return black + [Turn(name, line, Colour.WHITE) for name in code.white]


def _has_playok_swap(said: list[tuple[Word, TextLine]]) -> bool:
    """playok's `white --`, in moves that were copied without their tags."""
    texts = [word.text for word, _ in said if word.kind is not Kind.NUMBER]
    return bool(texts) and texts[0] not in COLOURS and ("white", "--") in zip(texts, texts[1:])


def _playok(said: list[tuple[Word, TextLine]], lines: list[TextLine]) -> Play:
    """playok names the players in the order of their turns, so an odd number of turns without a stone is a swap."""
    turns: list[Turn] = []
    stoneless = stoneless_before_last_stone = 0
    for word, line in said:
        if word.text in _PLAYOK_TURNS:
            stoneless += 1
        elif word.kind in (Kind.POINT, Kind.PASS):
            turns.append(Turn(word.text if word.kind is Kind.POINT else None, line.number))
            stoneless_before_last_stone = stoneless
        elif word.kind in (Kind.COLOUR, Kind.SETUP):
            raise Uncertain(word.text, line.number)
    _check_gaps(lines, turns)
    return Play([], _alternating(turns, Colour.BLACK), None, stoneless_before_last_stone % 2 == 1)


def _colour_first(words: list[Word]) -> list[Word]:
    """`h8 W i9 B`, where each colour follows its move, turned into `W h8 B i9`."""
    if not any(word.kind is Kind.COLOUR for word in words):
        return words
    said = [word for word in words if word.kind in (Kind.POINT, Kind.PASS, Kind.COLOUR)]
    is_colour = [word.kind is Kind.COLOUR for word in said]
    if is_colour != [False, True] * (len(said) // 2):
        return words
    return [word for move, colour in zip(said[::2], said[1::2]) for word in (colour, move)]


def _numbered_colours(said: list[tuple[Word, TextLine]]) -> list[tuple[Word, TextLine]]:
    """In `B1 h8 W2 i9`, every other word only looks like a point."""
    marks = [word.text for word, _ in said[::2]]
    is_numbered = len(said) >= 4 and {mark[0] for mark in marks[:2]} == {"b", "w"}
    if not is_numbered or any(mark not in (f"b{number}", f"w{number}") for number, mark in enumerate(marks, 1)):
        return said
    return [(word if index % 2 else Word(Kind.COLOUR, word.text[0]), line) for index, (word, line) in enumerate(said)]


def _groups(said: list[tuple[Word, TextLine]]) -> list[_Group]:
    """A colour holds to the end of its line. Alone on a line, it holds for the next."""
    groups: list[_Group] = []
    number = None
    rows_are_numbered = bool(said) and said[0][0] == Word(Kind.FIGURE, "1")
    for word, line in said:
        is_row_number = rows_are_numbered and word.kind is Kind.FIGURE and word is line.words[0] and len(word.text) < 7
        if word.kind is Kind.NUMBER or is_row_number:
            number = int(word.text)
        elif word.kind is Kind.COLOUR:
            groups.append(_Group(word.text, [], line))
        elif word.kind is Kind.SWAP and groups and not groups[-1].turns:
            groups.pop()  # `White swaps` changes the players, and no stone.
        elif word.kind in (Kind.POINT, Kind.PASS):
            if not groups or _has_ended(groups[-1], line):
                groups.append(_Group("", [], line))
            name = word.text if word.kind is Kind.POINT else None
            groups[-1].turns.append(Turn(name, line.number, COLOURS.get(groups[-1].mark), number))
            number = None
    for group in groups:
        is_heading = len(group.line.words) == 1 or group is not groups[-1]
        if not group.turns and not (is_heading and len(group.mark) > 1) and len(groups) > 1:
            raise Uncertain(group.mark, group.line.number)
    return [group for group in groups if group.turns]


def _has_ended(group: _Group, line: TextLine) -> bool:
    """`White passes` says nothing of the moves after it."""
    if not group.turns:
        return False
    return group.turns[-1].line != line.number or (bool(group.mark) and group.turns[0].name is None)


def _check_noughts_and_crosses(groups: list[_Group]) -> None:
    """X is Black. But where O begins, that may be the writer's sign for Black."""
    if groups and groups[0].mark == "o":
        raise Uncertain(groups[0].line.text, groups[0].line.number)


def _take_setup(groups: list[_Group], lines: list[TextLine]) -> tuple[list[Turn], list[_Group]]:
    """Stones listed by colour, which come first and once for each colour; and the groups after them."""
    called_setup = [line for line in lines if any(word.kind is Kind.SETUP for word in line.words)]
    lists = [group for group in groups if group.mark in ("ab", "aw") or (group.mark and len(group.turns) > 1)]
    if not lists and not called_setup:
        return [], groups
    listed: dict[Colour, _Group] = {}
    for group in groups:
        if not group.mark or COLOURS[group.mark] in listed or group.line.has_caption or group.turns[0].number:
            break
        listed[COLOURS[group.mark]] = group
    setup = [turn for group in listed.values() for turn in group.turns]
    rest = groups[len(listed) :]
    is_certain = len(listed) == 2 or (len(listed) == 1 and bool(called_setup or groups[0].mark in ("ab", "aw")))
    if not is_certain or any(turn.name is None or turn.number for turn in setup):
        line = lists[0].line if lists else called_setup[0]
        raise Uncertain(line.text, line.number)
    for group in rest:
        if group.mark and len(group.turns) > 1:
            raise Uncertain(group.line.text, group.line.number)
    if rest and not (rest[0].mark or rest[0].line.has_caption or rest[0].turns[0].number):
        raise Uncertain(rest[0].line.text, rest[0].line.number)  # moves, or more of the last list
    return setup, rest


def _first_after(setup: list[Turn], turn: Turn) -> Colour:
    """Who moves next in a position that play could have reached."""
    lead = sum(1 if stone.colour is Colour.BLACK else -1 for stone in setup)
    if lead not in (0, 1):
        raise Uncertain(turn.name or "pass", turn.line)
    return Colour.WHITE if lead else Colour.BLACK


def _check_numbers(turns: list[Turn]) -> None:
    """Numbers count moves or pairs of them. Where they jump, a move is missing and the colours after it are unknown."""
    numbered = [(index, turn.number, turn.line) for index, turn in enumerate(turns) if turn.number is not None]
    if len(numbered) < 2:
        return
    steps = list(zip(numbered, numbered[1:]))
    faults = []
    for turns_per_number in (1, 2):
        wrong = [
            (number, line)
            for (earlier_index, earlier_number, _), (index, number, line) in steps
            if index - earlier_index != turns_per_number * (number - earlier_number)
        ]
        if not wrong:
            return
        faults.append(wrong[0])
    number, line = max(faults)  # The way of counting that held longer is the one that was meant.
    raise Uncertain(f"{number}.", line)


def _check_gaps(lines: list[TextLine], turns: list[Turn]) -> None:
    """A lone unknown word between two moves may be a pass, unless the next move has its number or colour."""
    bare = {turn.line: not (turn.number or turn.colour) for turn in reversed(turns)}  # by each line's first turn
    for previous, line in zip(lines, lines[1:]):
        if bare.get(line.number) and line.number > turns[0].line:
            if previous.word_after:
                raise Uncertain(previous.word_after, previous.number)
            if line.word_before:
                raise Uncertain(line.word_before, line.number)


def _alternating(turns: list[Turn], colour: Colour) -> list[Turn]:
    coloured = []
    for turn in turns:
        if turn.colour and turn.colour is not colour:
            raise Contradiction(turn.name or "pass", turn.line)
        coloured.append(Turn(turn.name, turn.line, colour))
        colour = colour.other
    return coloured
