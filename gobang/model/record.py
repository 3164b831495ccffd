"""What a file says about a game. A record may break the rules, and it still replays."""

from __future__ import annotations

from itertools import cycle
from typing import Mapping, NamedTuple

from gobang.model.board import DEFAULT_SIZE, Colour, Move, Point, Stones
from gobang.model.game import Game, IllegalMove
from gobang.model.renju import foul_at
from gobang.model.rules import Ending, Outcome, Rule, winning_line


class Node:
    """A step in a record's tree: a move, stones set or removed (None), or only a comment."""

    __slots__ = ("children", "comment", "labels", "move", "properties", "setup")

    def __init__(self, move: Move | None = None) -> None:
        self.move = move
        self.setup: dict[Point, Colour | None] = {}
        self.comment = ""
        self.labels: dict[Point, str] = {}  # short texts shown on the board in this position
        self.properties: dict[str, list[str]] = {}  # whatever else the file says here, kept as it was
        self.children: list[Node] = []

    def add(self, move: Move | None = None) -> Node:
        self.children.append(Node(move))
        return self.children[-1]

    def add_pass(self, colour: Colour) -> Node:
        """A pass is kept as SGF keeps it: a move without a point."""
        node = self.add()
        node.properties[colour.value] = [""]
        return node

    @property
    def passer(self) -> Colour | None:
        """Who passes here, if anyone."""
        if not self.properties:
            return None
        return next((colour for colour in Colour if colour.value in self.properties), None)

    def glance(self) -> Node:
        """This node, to read only. A walk over a whole library goes through here, so that it stays packed."""
        return self


class Info(NamedTuple):
    """Who played a game, and where and when."""

    black: str = ""
    white: str = ""
    title: str = ""
    event: str = ""
    round: str = ""
    date: str = ""
    source: str = ""

    def name(self, colour: Colour) -> str:
        return self.black if colour is Colour.BLACK else self.white


class Record:
    """One game as a file has it: its terms, its details and its tree of nodes."""

    def __init__(self, size: int = DEFAULT_SIZE, rule: Rule = Rule.FREESTYLE) -> None:
        self.size = size
        self.rule = rule
        self.rule_is_assumed = False  # The file states no rule, and neither its format nor its event implies one.
        self.info = Info()
        self.claimed: Outcome | None = None  # the result as the file states it
        self.first: Colour | None = None  # who moves first, where the file says
        self.preset = 0  # how many of the first moves the organisers placed
        self.root = Node()  # never holds a move

    @classmethod
    def of(cls, game: Game, info: Info) -> Record:
        record = cls(game.size, game.rule)
        record.info = info
        record.claimed = game.outcome
        record.root.setup.update(game.setup)
        if game.setup or game.first is Colour.WHITE:
            record.first = game.first
        node = record.root
        for point, colour in zip(game.turns, cycle((game.first, game.first.other))):
            node = node.add(Move(colour, point)) if point else node.add_pass(colour)
        return record


class Line:
    """One way through a record, by the number of moves played.

    At a fork it follows the child that `choices` names, or else the first. With no choices it is the main line.
    """

    def __init__(self, record: Record, choices: Mapping[Node, Node] | None = None) -> None:
        self.record = record
        self.is_main = True
        self.moves: list[Move] = []
        self._steps: list[list[Node]] = [[]]  # each move's node, then the moveless nodes that follow it
        node: Node | None = record.root
        while node:
            if node.move:
                self.moves.append(node.move)
                self._steps.append([])
            self._steps[-1].append(node)
            children = node.children
            first = children[0] if children else None
            chosen = choices.get(node) if choices else None
            node = chosen if chosen in children else first
            self.is_main &= node is first

    def node(self, ply: int, last: bool = False) -> Node:
        """The node of the move that leads to `ply`, or the `last` one before the next move."""
        return self._steps[ply][-1 if last else 0]

    def path(self, ply: int) -> list[Node]:
        """The nodes from the root to that of a move."""
        return [*(node for step in self._steps[:ply] for node in step), self.node(ply)]

    def parent_of(self, node: Node) -> Node:
        """Of a node on this line other than the root."""
        nodes = [each for step in self._steps for each in step]
        return nodes[nodes.index(node) - 1]

    def step(self, ply: int) -> list[Node]:
        """The node of the move that leads to `ply`, and the moveless nodes that follow it."""
        return self._steps[ply]

    def variations(self, ply: int) -> dict[Point, list[Node]]:
        """Each move that the record has after `ply`, with the nodes that lead to it from that position's."""
        found: dict[Point, list[Node]] = {}
        start = self.node(ply)
        pending = [(start, child) for child in reversed(start.children)]
        parents: dict[Node, Node] = {}
        while pending:
            parent, node = pending.pop()
            parents[node] = parent
            if not node.move:
                pending += [(node, child) for child in reversed(node.children)]
            elif node.move.point not in found:
                path = [node]
                while path[-1] is not start:
                    path.append(parents[path[-1]])
                found[node.move.point] = path[::-1]
        return found

    def labels(self, ply: int) -> dict[Point, str]:
        return {point: text for node in self._steps[ply] for point, text in node.labels.items()}

    def stones(self, ply: int) -> Stones:
        stones: Stones = {}
        for step in self._steps[: ply + 1]:
            for node in step:
                for point, colour in node.setup.items():
                    if colour:
                        stones[point] = colour
                    else:
                        stones.pop(point, None)
                if node.move:
                    stones[node.move.point] = node.move.colour
        return stones

    def comment(self, ply: int) -> str:
        return "\n".join(node.comment for node in self._steps[ply] if node.comment)

    def turns(self) -> list[Point | None]:
        """The points of the moves, with None for each pass between them."""
        return _turns(self._steps)

    def turn(self, ply: int) -> Colour:
        if ply < len(self.moves):
            return self.moves[ply].colour
        for node in reversed(self._steps[-1]):
            if passer := node.passer:
                return passer.other
        if self.moves:
            return self.moves[-1].colour.other
        colours = list(self.stones(0).values())
        black_leads = colours.count(Colour.BLACK) > colours.count(Colour.WHITE)
        return self.record.first or (Colour.WHITE if black_leads else Colour.BLACK)

    def outcome_on_board(self, ply: int) -> Outcome | None:
        """What the move that leads to `ply` decides: a five, a foul or a full board."""
        record, stones = self.record, self.stones(ply)
        if not ply or self.moves[ply - 1].point not in stones:
            return None
        colour, point = self.moves[ply - 1]
        line = winning_line(stones, point, record.rule)
        if line:
            return Outcome(stones[point], Ending.FIVE, line)
        full = len(stones) == record.size**2
        del stones[point]
        if record.rule.has_fouls(colour) and foul_at(stones, record.size, point):
            return Outcome(Colour.WHITE, Ending.FOUL)
        return Outcome(None, Ending.NO_MOVES) if full else None

    def outcome(self) -> Outcome | None:
        """The result that the board shows, or else the one that the file claims."""
        return self.outcome_on_board(len(self.moves)) or self.record.claimed

    def game(self, ply: int) -> Game:
        """The position after `ply` moves as legal play: with its moves if they are legal, else as a setup.

        Raises AlreadyDecided if only a setup could hold it and it has a five.
        """
        size, rule, stones = self.record.size, self.record.rule, self.stones(ply)
        moves = self.moves[:ply]
        try:
            game = Game(size, rule, _turns(self._steps[1 : ply + 1]), self.stones(0), self.turn(0))
            if game.moves == moves and game.stones == stones:
                return game
        except IllegalMove:
            pass
        return Game(size, rule, setup=stones, first=self.turn(ply))


def _turns(steps: list[list[Node]]) -> list[Point | None]:
    return [node.move.point if node.move else None for step in steps for node in step if node.move or node.passer]
