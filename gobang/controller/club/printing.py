"""Prints worksheets and games. Each is written as an HTML page in the data folder, which the browser then prints."""

from __future__ import annotations

from collections import deque
from html import escape
from itertools import islice
from pathlib import Path
from typing import Iterator, NamedTuple, Sequence

from gobang.art import svg
from gobang.art.scene import Diagram, Scene
from gobang.controller.club.entries import SetPuzzle
from gobang.controller.help.pages import open_link
from gobang.controller.records.cursor import OpenRecord, RecordCursor, annotated
from gobang.controller.records.pictures import numbered
from gobang.controller.records.record_activity import RecordActivity, cursor_in_front
from gobang.controller.shell.app import App
from gobang.controller.text import record_facts, wording
from gobang.engine.coach.composer import Solutions
from gobang.i18n import _, language
from gobang.model.board import Turn
from gobang.model.record import Line, Record
from gobang.model.text import printable, shortened

PER_PAGE = 6
MOVES_IN_A_FIGURE = 10
MOST_VARIATION_FIGURES = 36
_DIAGRAM_SIDE = 480  # The width and height of a diagram, in SVG units.
_LONGEST_PUZZLE_TITLE = 18
_NAME_BLANK = "_" * 22  # The line on which a pupil writes their name.
# The layout uses inline blocks and sizes in millimetres, because the browser of an old PC has no CSS grid.
_STYLE = """
@page { size: A4; margin: 12mm }
body { width: 180mm; margin: 0 auto; color: #000; background: #fff; font: 10pt sans-serif }
section { page-break-before: always; clear: both }
section:first-child { page-break-before: auto }
header { height: 9mm; line-height: 8mm; border-bottom: 0.3mm solid; white-space: nowrap; overflow: hidden }
header span { float: right; padding-left: 4mm }
h1 { margin: 0; font-size: 13pt; overflow: hidden; text-overflow: ellipsis }
figure { display: inline-block; vertical-align: top; width: 90mm; margin: 0; text-align: center }
figure { page-break-inside: avoid }
figure p { margin: 0 6mm 2mm; text-align: left }
.large figure { width: 180mm }
.large svg { width: 150mm; height: 150mm }
figcaption { height: 10mm; padding-top: 1.5mm; line-height: 4.8mm; white-space: nowrap; overflow: hidden }
svg { width: 74mm; height: 74mm }
table { margin-top: 3mm; min-width: 100%; border-collapse: collapse; font-size: 11pt }
th, td { padding: 1.2mm 1.5mm; border: 0.2mm solid; text-align: left }
p { margin: 2mm 0; white-space: pre-line; word-wrap: break-word }
"""


class Figure(NamedTuple):
    """A diagram for printing, with two lines of text above it."""

    title: str
    detail: str
    diagram: Diagram


def print_set(app: App, name: str, entries: Sequence[SetPuzzle], solutions: Sequence[Solutions]) -> None:
    """Print a set of puzzles as a worksheet, and then a sheet of answers if each entry has its `solutions`."""
    figures = []
    for entry in entries:
        size, rule, stones, turn, _ending = entry.position
        side = wording.to_move(turn) if entry.puzzle else ""  # An unsolved entry's task already says who is to move.
        detail = wording.joined(side, wording.rule(rule), shortened(entry.title, _LONGEST_PUZZLE_TITLE))
        diagram = Diagram(Scene(size, stones, labels=entry.remarks.labels), entry.remarks.question)
        figures.append(Figure(f"{entry.number}. {entry.task()}", detail, diagram))
    answers = [f"<p><b>{entry.number}.</b> {_escaped(_answer(each))}</p>" for entry, each in zip(entries, solutions)]
    sheets = _sheets(name, _("Name:") + " " + _NAME_BLANK, figures)
    if answers:
        sheets += sheet_of_paper(name, _("Answers"), "".join(answers))
    print_sheets(app, name, sheets)


def print_game(app: App) -> None:
    """Print the record in front, a few moves to a diagram: the line on the board, and then its variations."""
    activity = app.activity
    record = activity.record() or Record()
    is_on_the_board = isinstance(activity, RecordActivity) and activity.cursor.record is record
    cursor = cursor_in_front(app) if is_on_the_board else RecordCursor(OpenRecord(record))
    figures = list(_figures(cursor.line, cursor.symmetry, 0, ""))
    variations = list(islice(_variation_figures(cursor.line, cursor.symmetry), MOST_VARIATION_FIGURES + 1))
    figures += variations[:MOST_VARIATION_FIGURES]
    figures = [figure._replace(title=f"{number}. {figure.title}") for number, figure in enumerate(figures, 1)]
    sheets = _sheets(_title_of(record), wording.record_terms(record), figures)
    if len(variations) > MOST_VARIATION_FIGURES:
        sheets += f"<p>{_escaped(_('The record has more variations. Go into one to print it.'))}</p>"
    print_sheets(app, _title_of(record), sheets)


def print_diagram(app: App, record: Record, diagram: Diagram) -> None:
    content = f'<div class="large">{_figure_html(Figure("", "", diagram))}</div>'
    print_sheets(app, _title_of(record), sheet_of_paper(_title_of(record), wording.record_terms(record), content))


def print_sheets(app: App, title: str, sheets: str) -> None:
    """Open a page that prints itself."""

    def show(path: Path) -> None:
        open_link(app, str(path))
        app.brief_status = _("The page opens in your browser, which prints it")

    head = f'<meta charset="utf-8"><title>{_escaped(title)}</title><style>{_STYLE}</style>'
    html = f'<!DOCTYPE html><html lang="{language()}"><head>{head}</head><body onload="print()">{sheets}</body></html>'
    app.store.write_page("print.html", html, show)


def _title_of(record: Record) -> str:
    info = record_facts.info(record)
    players = wording.pairing(info.black, info.white) if info.black or info.white else ""
    return wording.joined(players, record_facts.occasion(info)) or _("Gobang")


def _answer(solutions: Solutions) -> str:
    """Return each solution on a line, as the names of its points with the opponent's replies in brackets."""
    lines = []
    for solution in solutions:
        names = [wording.point(move.point).upper() for move in solution]
        lines.append(" ".join(f"({name})" if index % 2 else name for index, name in enumerate(names)))
    return ("\n" + _("or") + " ").join(lines) or _("The coach found no solution.")


def _figures(line: Line, symmetry: int, start: int, name: str) -> Iterator[Figure]:
    """Yield the figures of a line after ply `start`. A figure also ends wherever there are labels or variations.

    `name` is that of a variation, or "" for the line on the board.
    """
    last = len(line.turns)
    first = start + 1 if name else 0  # The record's first figure has the comment on the start as well.
    if not name and (not last or line.labels(0) or line.forks_at(0)):
        yield _figure(line, symmetry, range(1), name)
        first = 1
    for ply in range(start + 1, last + 1):
        is_full = ply - max(1, first) + 1 == MOVES_IN_A_FIGURE
        if is_full or ply == last or line.labels(ply) or line.forks_at(ply):
            yield _figure(line, symmetry, range(first, ply + 1), name)
            first = ply + 1


def _variation_figures(line: Line, symmetry: int) -> Iterator[Figure]:
    """Yield the figures of a line's variations, and then those of their own variations."""
    pending = deque([(line, 0)])  # Each line comes with the ply from which its forks are its own.
    while pending:
        line, start = pending.popleft()
        for ply in filter(line.forks_at, range(start, len(line.turns) + 1)):
            letters = annotated(line, ply).labels
            for point, path in line.variations(ply).items():
                if ply == len(line.turns) or point != line.turns[ply].point:
                    nodes = [*line.path(ply), *path[1:]]
                    variation = Line(line.record, dict(zip(nodes, nodes[1:])))
                    name = _("Variation {letter}").format(letter=letters[point] if point else _("Pass"))
                    yield from _figures(variation, symmetry, ply, name)
                    pending.append((variation, ply + 1))


def _figure(line: Line, symmetry: int, plies: range, name: str) -> Figure:
    """Return the figure of the position at the last of these plies, with the numbers and comments of them all."""
    first = max(1, plies[0])
    last = plies[-1]
    size = line.record.size
    turns = [Turn(colour, point and point.transformed(symmetry, size)) for colour, point in line.turns[:last]]
    comments = []
    for ply in plies:
        text = wording.sentences(record_facts.passing(line, ply), line.comment(ply))
        if text:
            comments.append(f"{ply}: {text}" if ply else text)
    moves = _("Move {last}") if first == last else _("Moves {first} to {last}")
    title = wording.joined(name, moves.format(first=first, last=last) if last else "")
    outcome = line.outcome() if line.is_main else line.outcome_on_board(last)
    detail = wording.outcome(outcome) if outcome and last == len(line.turns) else wording.to_move(line.turn(last))
    return Figure(
        title, detail, numbered(annotated(line, last).transformed(symmetry), "\n".join(comments), turns, first)
    )


def _sheets(title: str, corner: str, figures: Sequence[Figure]) -> str:
    pages = (figures[start : start + PER_PAGE] for start in range(0, len(figures), PER_PAGE))
    return "".join(sheet_of_paper(title, corner, "".join(map(_figure_html, page))) for page in pages)


def sheet_of_paper(title: str, corner: str, content: str) -> str:
    """Return HTML that starts a new sheet of paper. `corner` stands at its top right."""
    return f"<section><header><span>{_escaped(corner)}</span><h1>{_escaped(title)}</h1></header>{content}</section>"


def _figure_html(figure: Figure) -> str:
    scene, comment = figure.diagram
    caption = f"<b>{_escaped(figure.title)}</b><br>{_escaped(figure.detail)}"
    board = svg.diagram(scene, _DIAGRAM_SIDE, coordinates=True, colours=svg.INK)
    under = f"<p>{_escaped(comment)}</p>" if comment else ""
    return f"<figure><figcaption>{caption}</figcaption>{board}{under}</figure>"


def _escaped(text: str) -> str:
    return "\n".join(escape(printable(line)) for line in text.splitlines())
