"""Deciding the colour of each point in one game of a move list, and whether it is a move or a setup stone."""

from __future__ import annotations

import re
from typing import NamedTuple

from gobang.formats.errors import Contradiction, Uncertain
from gobang.formats.notation import MOVE
from gobang.formats.text import codes
from gobang.formats.text.lines import TextLine
from gobang.formats.text.words import COLOURS, NUMBERS, TURNS, Word, WordKind
from gobang.model.board import Colour

OPENING_MOVES = 5  # Swaps and offers come no later than this move.
_PLAYOK_TURNS = ("--", "black", "white", "swap")  # Each takes a player's turn, and places no stone.


class WrittenTurn(NamedTuple):
    """A point or a pass as a move list has it, with the colour and the number that are written before it."""

    name: str | None  # A point such as `h8`, or None for a pass.
    line: TextLine
    colour: Colour | None = None
    number: Word | None = None


class WrittenGame:
    """One game as a move list has it: its setup stones, its turns, and the swaps and offers of its opening."""

    def __init__(self) -> None:
        self.setup: list[WrittenTurn] = []
        self.turns: list[WrittenTurn] = []
        self.swaps: list[int] = []  # These are the moves after which the players swapped.
        self.offers: list[WrittenTurn] = []
        self.names_are_swapped = False


def of_lines(lines: list[TextLine], is_playok: bool) -> WrittenGame:
    """Return the game in these lines. A move has a colour only where the text gives it one."""
    all_words = [(word, line) for line in lines for word in line.words]
    texts = [word.text for word, _ in all_words if word.kind not in NUMBERS]
    has_playok_swap = ("white", "--") in zip(texts, texts[1:]) and texts[0] not in COLOURS
    if is_playok or has_playok_swap:
        return _playok(all_words)
    play = WrittenGame()
    groups = _groups(_numbered_colours(all_words), play)
    _take_setup(groups, play)
    for line in lines:
        if line.code:
            play.setup += [WrittenTurn(name, line, Colour.BLACK) for name in line.code.black]
            play.setup += [WrittenTurn(name, line, Colour.WHITE) for name in line.code.white]
    if any(line.code for line in lines):
        play.turns = [turn._replace(name=None) if turn.name == codes.LFZ_PASS else turn for turn in play.turns]
    _check_numbers(play.turns, may_start_late=bool(play.setup))
    return play


def coloured(play: WrittenGame, first: Colour | None) -> list[WrittenTurn]:
    """Return the game's turns, each with its colour. `first` is the side that the text says begins."""
    if not play.turns:
        return []
    start = play.turns[0]
    if start.number and start.number.kind is WordKind.REPLY_NUMBER:
        first = first or Colour.WHITE
    colour = first or start.colour or _first_after(play.setup, start)
    if all(turn.colour for turn in play.turns) and colour is start.colour:
        return play.turns
    turns = []
    for turn in play.turns:
        if turn.colour and turn.colour is not colour:
            raise Contradiction(turn.name or "pass", turn.line.number)
        turns.append(WrittenTurn(turn.name, turn.line, colour, turn.number))
        colour = colour.other
    return turns


def _playok(all_words: list[tuple[Word, TextLine]]) -> WrittenGame:
    """Return the game in a record from playok, where the steps of a swap take turns but place no stone.

    playok names the players in the order of their turns, so an odd number of such turns means that they swapped
    colours.
    """
    play = WrittenGame()
    every_turn = []
    number = None
    for word, line in all_words:
        if word.kind in NUMBERS:
            number = word
        elif word.kind in TURNS or word.text in _PLAYOK_TURNS:
            name = word.text if word.kind is WordKind.POINT else None
            every_turn.append(WrittenTurn(name, line, None, number))
            number = None
            if word.text not in _PLAYOK_TURNS:
                play.turns.append(every_turn[-1])
                swap_turns = len(every_turn) - len(play.turns)
                play.names_are_swapped = swap_turns % 2 == 1
        elif word.kind is not WordKind.CAPTION:
            raise Uncertain(word.text, line.number)
    _check_numbers(every_turn, may_start_late=False)
    return play


def _numbered_colours(all_words: list[tuple[Word, TextLine]]) -> list[tuple[Word, TextLine]]:
    """Return the words, with `B1` and `W2` made colours if the game is written as `B1 h8 W2 i9`."""
    marks = [word.text for word, _ in all_words[::2]]
    is_numbered = all(mark in (f"b{number}", f"w{number}") for number, mark in enumerate(marks, 1))
    if not is_numbered or marks[:2] not in (["b1", "w2"], ["w1", "b2"]) or len(all_words) < 4:
        return all_words
    converted = list(all_words)
    converted[::2] = [(Word(WordKind.COLOUR, word.text[0]), line) for word, line in all_words[::2]]
    return converted


class _Group(NamedTuple):
    """Turns that follow one another on a line with no word between them."""

    turns: list[WrittenTurn]
    is_announced: bool  # A colour, a number or `Moves:` stands before the first.


def _groups(all_words: list[tuple[Word, TextLine]], play: WrittenGame) -> list[_Group]:
    """Group the turns, and note the swaps and offers in `play`."""
    groups: list[_Group] = []
    before: dict[WordKind, Word] = {}  # These are the words since the last turn.
    count = 0
    for word, line in all_words:
        if word.kind in TURNS:
            mark = before.get(WordKind.COLOUR)
            if mark and mark.text == "o" and not groups:
                raise Uncertain(line.text, line.number)  # X is Black, but this writer may mean O for Black.
            last = groups[-1].turns[-1] if groups else None
            if before or not last or last.line is not line or not last.name:
                groups.append(_Group([], bool(before)))
            name = word.text if word.kind is WordKind.POINT else None
            number = before.get(WordKind.NUMBER) or before.get(WordKind.REPLY_NUMBER)
            groups[-1].turns.append(WrittenTurn(name, line, COLOURS[mark.text] if mark else None, number))
            before = {}
            count += 1
        elif word.kind is WordKind.SWAP and 0 < count <= OPENING_MOVES:
            play.swaps.append(count)
        elif word.kind is WordKind.OFFERS and count in (OPENING_MOVES - 1, OPENING_MOVES):
            play.offers += [WrittenTurn(name, line) for name in re.findall(MOVE, word.text)]
        elif word.kind in (WordKind.SWAP, WordKind.OFFERS) or word.kind in before:
            raise Uncertain(word.text, line.number)
        else:
            before[word.kind] = word
    if before:
        raise Uncertain(all_words[-1][0].text, all_words[-1][1].number)
    return groups


def _take_setup(groups: list[_Group], play: WrittenGame) -> None:
    """Fill in the setup stones and the turns of `play` from these groups.

    Setup stones are listed by colour. They must come first, and once for each colour.
    """
    lists = [group for group in groups if group.turns[0].colour and len(group.turns) > 1]
    if lists:
        listed = groups[:2]
        groups = groups[2:]
        play.setup = [turn._replace(colour=group.turns[0].colour) for group in listed for turn in group.turns]
        has_both_colours = {stone.colour for stone in play.setup} == set(Colour)
        if not has_both_colours or any(stone.number or not stone.name for stone in play.setup):
            raise _uncertain(lists[0])
        for group in groups:
            is_another_list = group.turns[0].colour and len(group.turns) > 1
            if is_another_list or not groups[0].is_announced:
                raise _uncertain(group)
    play.turns = [turn for group in groups for turn in group.turns]


def _uncertain(group: _Group) -> Uncertain:
    line = group.turns[0].line
    return Uncertain(line.text, line.number)


def _first_after(setup: list[WrittenTurn], turn: WrittenTurn) -> Colour:
    """Return who moves next after these setup stones. Raises Uncertain if their counts could not come from play."""
    lead = sum(1 if stone.colour is Colour.BLACK else -1 for stone in setup)
    if lead not in (0, 1):
        raise Uncertain(turn.name or "pass", turn.line.number)
    return Colour.WHITE if lead else Colour.BLACK


def _check_numbers(turns: list[WrittenTurn], may_start_late: bool) -> None:
    """Refuse move numbers that count neither the moves nor pairs of them.

    Where the numbers jump, a move is missing and the colours after it are unknown.
    """
    numbered = [(index, turn.number, turn.line.number) for index, turn in enumerate(turns) if turn.number]
    faults = []
    for turns_per_number in (1, 2):
        start = None if may_start_late else 0
        for index, number, line in numbered:
            place = (int(number.text) - 1) * turns_per_number
            if number.kind is WordKind.REPLY_NUMBER:
                place += turns_per_number - 1
            if start is None or (index == 0 and number.text == "1"):
                start = place - index
            if place != start + index:
                faults.append((index, number.text, line))
                break
        else:
            return
    _, text, line = max(faults)  # The way of counting that held longer is the one that was meant.
    raise Uncertain(f"{text}.", line)
