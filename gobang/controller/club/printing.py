"""Prints worksheets and games. Each is written as an HTML page in the data folder, which the browser then prints."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import NamedTuple, Sequence

from gobang.art import svg
from gobang.art.scene import Scene
from gobang.controller.club.entries import SetPuzzle
from gobang.controller.help.pages import open_link
from gobang.controller.shell.app import App
from gobang.controller.text import record_facts, wording
from gobang.i18n import _, language
from gobang.model.board import stone_numbers
from gobang.model.record import Line, Record
from gobang.model.text import printable, shortened

PER_PAGE = 6
MOVES_IN_A_FIGURE = 10
_DIAGRAM_SIDE = 480  # The width and height of a diagram, in SVG units.
_LONGEST_PUZZLE_TITLE = 18
_NAME_BLANK = "_" * 22  # The line on which a pupil writes their name.
# The layout uses floats and sizes in millimetres, because the browser of an old PC has no CSS grid.
_STYLE = """
@page { size: A4; margin: 12mm }
body { width: 180mm; margin: 0 auto; color: #000; background: #fff; font: 10pt sans-serif }
section { page-break-before: always; clear: both }
section:first-child { page-break-before: auto }
header { height: 9mm; line-height: 8mm; border-bottom: 0.3mm solid; white-space: nowrap; overflow: hidden }
header span { float: right; padding-left: 4mm }
h1 { margin: 0; font-size: 13pt; overflow: hidden; text-overflow: ellipsis }
figure { float: left; width: 90mm; height: 86mm; margin: 0; text-align: center; overflow: hidden }
figcaption { height: 10mm; padding-top: 1.5mm; line-height: 4.8mm; white-space: nowrap }
svg { width: 74mm; height: 74mm }
p { margin: 2mm 0; white-space: pre-line; word-wrap: break-word }
"""


class Figure(NamedTuple):
    """A numbered board diagram for printing, with two lines of text above it."""

    number: int
    task: str
    detail: str
    scene: Scene


def print_set(app: App, name: str, entries: Sequence[SetPuzzle]) -> None:
    """Print a set of puzzles as a worksheet, followed by a sheet of answers."""
    figures = []
    answers = []
    for entry in entries:
        size, rule, stones, turn, _ending = entry.position
        side = wording.to_move(turn) if entry.puzzle else ""  # An unsolved entry's task already says who is to move.
        detail = wording.joined(side, wording.rule(rule), shortened(entry.title, _LONGEST_PUZZLE_TITLE))
        figures.append(Figure(entry.number, entry.task(), detail, Scene(size, stones)))
        answers.append((f"{entry.number}.", _answer(entry)))
    name_field = _("Name:") + " " + _NAME_BLANK
    _print(app, page(name, name_field, figures, _("Answers"), answers))


def print_game(app: App) -> None:
    """Print the main line of the record in front, a few moves to a diagram, and then its comments."""
    record = app.activity.record() or Record()
    line = Line(record)
    info = record_facts.info(record)
    starts = range(0, max(1, len(line.turns)), MOVES_IN_A_FIGURE)
    figures = [_figure(line, number, start) for number, start in enumerate(starts, 1)]
    notes = []
    for ply in range(len(line.turns) + 1):
        text = wording.sentences(record_facts.passing(line, ply), line.comment(ply))
        if text:
            label = f"{ply}." if ply else ""
            notes.append((label, text))
    title = wording.joined(wording.pairing(info.black, info.white), record_facts.occasion(info))
    _print(app, page(title, wording.record_terms(record), figures, _("Comments"), notes))


def page(title: str, corner: str, figures: Sequence[Figure], notes_title: str, notes: Sequence[tuple[str, str]]) -> str:
    """Return an HTML page that prints itself: the sheets of figures, and then the notes, starting on a new sheet.

    `corner` stands at the top right of each sheet of figures. A note is a label and its text.
    """
    sheets = []
    for start in range(0, len(figures), PER_PAGE):
        content = "".join(_figure_html(figure) for figure in figures[start : start + PER_PAGE])
        sheets.append(_sheet(title, corner, content))
    if notes:
        paragraphs = "".join(f"<p><b>{_escaped(number)}</b> {_escaped(text)}</p>" for number, text in notes)
        sheets.append(_sheet(title, notes_title, paragraphs))
    head = f'<meta charset="utf-8"><title>{_escaped(title)}</title><style>{_STYLE}</style>'
    body = f'<body onload="print()">{"".join(sheets)}</body>'
    return f'<!DOCTYPE html><html lang="{language()}"><head>{head}</head>{body}</html>'


def _print(app: App, html: str) -> None:
    def show(path: Path) -> None:
        open_link(app, str(path))
        app.brief_status = _("The page opens in your browser, which prints it")

    app.store.write_page("print.html", html, show)


def _answer(entry: SetPuzzle) -> str:
    """Return a puzzle's solution as the names of its points, with the opponent's replies in brackets."""
    if not entry.puzzle:
        return _("The coach found no solution.")
    names = [wording.point(move.point).upper() for move in entry.puzzle.solution]
    return " ".join(f"({name})" if index % 2 else name for index, name in enumerate(names))


def _figure(line: Line, number: int, start: int) -> Figure:
    """Return the figure whose numbered stones are the next few turns after ply `start`."""
    end = min(start + MOVES_IN_A_FIGURE, len(line.turns))
    outcome = line.outcome()
    turns = line.turns[start:end]
    numbers = stone_numbers(turns, start + 1)
    if not turns:
        moves = ""
    elif len(turns) == 1:
        moves = _("Move {last}").format(last=end)
    else:
        moves = _("Moves {first} to {last}").format(first=start + 1, last=end)
    passes = [str(ply) for ply, turn in enumerate(turns, start + 1) if not turn.point]
    if passes:
        moves = wording.joined(moves, _("pass: {numbers}").format(numbers=_(", ").join(passes)))
    detail = wording.outcome(outcome) if outcome and end == len(line.turns) else wording.to_move(line.turn(end))
    return Figure(number, moves, detail, Scene(line.record.size, line.stones(end), numbers))


def _sheet(title: str, corner: str, content: str) -> str:
    return f"<section><header><span>{_escaped(corner)}</span><h1>{_escaped(title)}</h1></header>{content}</section>"


def _figure_html(figure: Figure) -> str:
    caption = f"<b>{figure.number}. {_escaped(figure.task)}</b><br>{_escaped(figure.detail)}"
    diagram = svg.diagram(figure.scene, _DIAGRAM_SIDE, coordinates=True, colours=svg.INK)
    return f"<figure><figcaption>{caption}</figcaption>{diagram}</figure>"


def _escaped(text: str) -> str:
    return "\n".join(escape(printable(line)) for line in text.splitlines())
