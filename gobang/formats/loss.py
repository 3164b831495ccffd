"""What a record has that a format may be unable to hold."""

from __future__ import annotations

from enum import Enum
from typing import Iterable, Iterator

from gobang.model.board import Colour
from gobang.model.record import Line, Node, Record
from gobang.model.rules import Rule

# Passes are counted apart. The rest is about the program that wrote the file, not about the game.
_NO_LOSS = {"B", "W", "AP", "ST", "FG", "PM", "GBV", "GBI", "GBS", "GBM", "GBF"}


class Loss(Enum):
    """A kind of thing that a written file lacks."""

    FURTHER_GAMES = "further games"
    VARIATIONS = "variations"
    ORDER = "order"  # of the variations, which RenLib sorts by their points
    SETUP = "setup"
    COLOURS = "colours"  # moves that do not alternate from Black
    PASSES = "passes"
    PASSES_IN_RENLIB = "passes in RenLib"  # Gobang and Yixin-Board read them, and RenLib does not.
    RULE = "rule"
    RESULT = "result"
    NAMES = "names"
    DETAILS = "details"  # title, event, round, date, source
    COMMENTS = "comments"
    LABELS = "labels"
    CHARACTERS = "characters"  # that the encoding of a library lacks
    PROPERTIES = "properties"  # other SGF properties


ONLY_IN_RENLIB = {Loss.ORDER, Loss.PASSES_IN_RENLIB}  # Gobang itself reads such a file back whole.


def in_header(record: Record, rule: Rule) -> Iterator[Loss]:
    """What is lost with the header, in a format that is always read under `rule`."""
    if record.rule is not rule and not record.rule_is_assumed:
        yield Loss.RULE
    if record.info.black or record.info.white:
        yield Loss.NAMES
    if any(record.info._replace(black="", white="")) or record.preset:
        yield Loss.DETAILS
    line = Line(record)
    if record.claimed and not line.outcome_on_board(len(line.turns)):
        yield Loss.RESULT


def in_node(node: Node, held: Iterable[str] = ()) -> Iterator[Loss]:
    """What even a library has no place for, unless it is one of the properties `held`."""
    if node.setup:
        yield Loss.SETUP
    if node.properties.keys() - _NO_LOSS - set(held):
        yield Loss.PROPERTIES


def as_move_list(record: Record, holds_passes: bool = False) -> set[Loss]:
    """What is lost when only the points of the main line are kept. A lost variation stands for all that is in it."""
    losses = set(in_header(record, Rule.FREESTYLE))
    turn, nodes = Colour.BLACK, [record.root]
    while nodes:
        node = nodes[0]
        nodes = node.children
        passer = node.passer if holds_passes else None
        mover = node.move.colour if node.move else passer
        present = {
            Loss.VARIATIONS: len(nodes) > 1,
            Loss.COMMENTS: node.comment,
            Loss.LABELS: node.labels,
            Loss.COLOURS: mover and mover is not turn,
            Loss.PASSES: node.passer and not holds_passes,
        }
        losses.update(in_node(node), (loss for loss in present if present[loss]))
        turn = turn.other if mover else turn
    if Loss.COLOURS in losses:  # A lost pass shows as colours that do not alternate, so it is reported once.
        losses.discard(Loss.PASSES)
    return losses
