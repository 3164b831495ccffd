"""The help pages' small subset of Markdown, parsed for the window and written as HTML for the browser.

Blocks are parted by empty lines: headings, paragraphs, `-` lists, fenced board diagrams, and the line
`<!-- keys -->` for the command table's key list. Inside text there are **bold** and [links](address). A heading
may end in `{#topic}`, which is the same in every language.
"""

from __future__ import annotations

import re
from html import escape
from typing import NamedTuple, Union

from gobang.art import svg
from gobang.art.scene import Scene
from gobang.controller.shell.catalogue import key_list
from gobang.i18n import language
from gobang.model.board import Colour, Point

DIAGRAM_CELL = 22  # The pixels between two lines of a diagram's board.
_STONE_SIGNS = {"X": Colour.BLACK, "#": Colour.BLACK, "O": Colour.WHITE}
# A span is bold text, a link's label and address, or plain text.
_SPAN = re.compile(r"\*\*(.+?)\*\*|\[(.+?)\]\((\S+?)\)|(.[^*\[]*)")


class Span(NamedTuple):
    """A run of text in one style."""

    text: str
    bold: bool = False
    link: str = ""


class Text(NamedTuple):
    """A heading, a paragraph or an item of a list."""

    style: str  # The HTML tag: h1, h2, h3, p or li.
    spans: list[Span]
    topic: str = ""


class Diagrams(NamedTuple):
    """A row of board diagrams, each with its caption."""

    figures: list[tuple[Scene, str]]


class Keys(NamedTuple):
    """A table of commands. Each row has a command's label and its keys."""

    rows: list[tuple[str, str]]


Block = Union[Text, Diagrams, Keys]


def parse(source: str) -> list[Block]:
    blocks: list[Block] = []
    for chunk in source.strip().split("\n\n"):
        if chunk.startswith("```"):
            blocks.append(_diagrams(chunk.splitlines()[1:-1]))
        elif chunk == "<!-- keys -->":
            for heading, rows in key_list().items():
                blocks += [Text("h3", [Span(heading)]), Keys(rows)]
        elif chunk.startswith("#"):
            marks, title = chunk.split(" ", 1)
            title, _, topic = title.partition(" {#")
            blocks.append(Text(f"h{len(marks)}", _spans(title), topic.rstrip("}")))
        elif chunk.startswith("- "):
            blocks += [Text("li", _spans(item)) for item in chunk[2:].split("\n- ")]
        else:
            blocks.append(Text("p", _spans(chunk)))
    return blocks


def _spans(text: str) -> list[Span]:
    line_joiner = "" if language() == "zh" else " "
    text = re.sub(r"\n *", line_joiner, text)
    return [Span(bold or label or plain, bool(bold), link) for bold, label, link, plain in _SPAN.findall(text)]


def _diagrams(lines: list[str]) -> Diagrams:
    """Parse a fenced block: boards side by side, parted by `|`, over a line of captions.

    X and O are stones, # is a black stone of the winning five, and ! is a forbidden point.
    """
    figures = []
    split_lines = [line.split("|") for line in lines]
    for *rows, caption in zip(*split_lines):
        figures.append((_diagram_scene(rows), caption.strip()))
    return Diagrams(figures)


def _diagram_scene(rows: list[str]) -> Scene:
    signs = {}
    for y, row in enumerate(reversed(rows)):
        for x, sign in enumerate(row.split()):
            signs[Point(x, y)] = sign
    stones = {point: _STONE_SIGNS[sign] for point, sign in signs.items() if sign in _STONE_SIGNS}
    five = [point for point, sign in signs.items() if sign == "#"]
    forbidden = [point for point, sign in signs.items() if sign == "!"]
    return Scene(len(rows), stones, five=five, forbidden=forbidden)


_STYLE = """
body { font: 17px/1.6 "Segoe UI", "Microsoft YaHei", sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em;
       color: #2a2620; background: #fbf8f1 }
figure { display: inline-block; margin: 0 1em 1em 0; text-align: center; font-size: 15px }
td { padding: .15em 2em .15em 0; border-bottom: 1px solid #e6dfcf }
"""


def as_html(blocks: list[Block]) -> str:
    parts = [
        f'<!doctype html><html lang="{language()}"><meta charset="utf-8"><title>Gobang</title><style>{_STYLE}</style>'
    ]
    for block in blocks:
        if isinstance(block, Diagrams):
            for scene, caption in block.figures:
                picture = svg.diagram(scene, DIAGRAM_CELL * (scene.size + 1))
                parts.append(f"<figure>{picture}<figcaption>{escape(caption)}</figcaption></figure>")
        elif isinstance(block, Keys):
            rows = (f"<tr><td>{escape(label)}<td>{escape(keys)}" for label, keys in block.rows)
            parts.append(f"<table>{''.join(rows)}</table>")
        else:
            element = f"<{block.style}>{''.join(map(_span_html, block.spans))}</{block.style}>"
            parts.append(f"<ul>{element}</ul>" if block.style == "li" else element)
    # Items that follow each other are merged into one list.
    return "\n".join(parts).replace("</ul>\n<ul>", "\n")


def _span_html(span: Span) -> str:
    if span.link:
        return f'<a href="{escape(span.link)}">{escape(span.text)}</a>'
    return f"<b>{escape(span.text)}</b>" if span.bold else escape(span.text)
