"""Finding what a record would lose if it were written in a format that holds less than SGF."""

from __future__ import annotations

from enum import Enum
from typing import Iterable, Iterator

from gobang.model.board import Colour
from gobang.model.record import Line, Node, Record
from gobang.model.rules import Rule

# SGF properties whose loss is not reported. `B` and `W` are passes, which are reported as such. The others are about
# the program that wrote the file, not about the game.
_NO_LOSS = {"B", "W", "AP", "ST", "FG", "PM", "GBV", "GBI", "GBS", "GBM", "GBF"}


class Loss(Enum):
    """A kind of information that a record has and that the file written from it lacks."""

    FURTHER_GAMES = "further games"
    VARIATIONS = "variations"
    ORDER = "order"  # The order of the variations, which RenLib sorts by their points.
    SETUP = "setup"
    COLOURS = "colours"  # The colours of moves that do not alternate from Black.
    PASSES = "passes"
    PASSES_IN_RENLIB = "passes in RenLib"  # Passes that Gobang and Yixin-Board read, and RenLib does not.
    RULE = "rule"
    RESULT = "result"
    NAMES = "names"
    DETAILS = "details"  # The title, event, round, date and source, and the count of preset moves.
    COMMENTS = "comments"
    LABELS = "labels"
    CHARACTERS = "characters"  # Characters that the encoding of a library lacks.
    PROPERTIES = "properties"  # Any other SGF properties.


ONLY_IN_RENLIB = {Loss.ORDER, Loss.PASSES_IN_RENLIB}  # Gobang itself reads such a file back whole.


def in_header(record: Record, rule: Rule) -> Iterator[Loss]:
    """Yield what a record loses in a format that has no header and is always read under `rule`."""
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
    """Yield the loss of a node's setup stones and of its SGF properties, other than those in `held`."""
    if node.setup:
        yield Loss.SETUP
    if node.properties.keys() - _NO_LOSS - set(held):
        yield Loss.PROPERTIES


def as_move_list(record: Record, holds_passes: bool = False) -> set[Loss]:
    """Return what a record loses when only the points of its main line are written.

    A lost variation is reported as that alone, whatever it contains.
    """
    losses = set(in_header(record, Rule.FREESTYLE))
    turn = Colour.BLACK
    nodes = [record.root]
    while nodes:
        node = nodes[0]
        nodes = node.children
        passer = node.passer if holds_passes else None
        mover = node.move.colour if node.move else passer
        losses.update(in_node(node))
        if len(nodes) > 1:
            losses.add(Loss.VARIATIONS)
        if node.comment:
            losses.add(Loss.COMMENTS)
        if node.labels:
            losses.add(Loss.LABELS)
        if node.passer and not holds_passes:
            losses.add(Loss.PASSES)
        if mover:
            if mover is not turn:
                losses.add(Loss.COLOURS)
            turn = turn.other
    if Loss.COLOURS in losses:  # A lost pass shows as colours that do not alternate, so it is reported once.
        losses.discard(Loss.PASSES)
    return losses
