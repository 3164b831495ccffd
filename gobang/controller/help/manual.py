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

DIAGRAM_CELL = 22


class Span(NamedTuple):
    """A run of text in one style."""

    text: str
    bold: bool = False
    link: str = ""


class Text(NamedTuple):
    """A heading, a paragraph or an item of a list."""

    style: str  # h1, h2, h3, p or li
    spans: list[Span]
    topic: str = ""


class Diagrams(NamedTuple):
    """Boards side by side, each with its caption."""

    figures: list[tuple[Scene, str]]


class Keys(NamedTuple):
    """Commands, each with its keys."""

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
    text = re.sub(r"\n *", "" if language() == "zh" else " ", text)
    found = re.findall(r"\*\*(.+?)\*\*|\[(.+?)\]\((\S+?)\)|(.[^*\[]*)", text)
    return [Span(bold or label or plain, bool(bold), link) for bold, label, link, plain in found]


def _diagrams(lines: list[str]) -> Diagrams:
    """Boards side by side, parted by `|`, over a line of captions.

    X and O are stones, # is a black stone of the winning five, and ! is a forbidden point.
    """
    figures = []
    for *rows, caption in zip(*(line.split("|") for line in lines)):
        signs = {Point(x, y): sign for y, row in enumerate(reversed(rows)) for x, sign in enumerate(row.split())}
        stones = {at: Colour.WHITE if sign == "O" else Colour.BLACK for at, sign in signs.items() if sign in "XO#"}
        five, forbidden = ([at for at in signs if signs[at] == sign] for sign in "#!")
        figures.append((Scene(len(rows), stones, five=five, forbidden=forbidden), caption.strip()))
    return Diagrams(figures)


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
    return "\n".join(parts).replace("</ul>\n<ul>", "\n")


def _span_html(span: Span) -> str:
    if span.link:
        return f'<a href="{escape(span.link)}">{escape(span.text)}</a>'
    return f"<b>{escape(span.text)}</b>" if span.bold else escape(span.text)
