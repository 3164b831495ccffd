"""What a file says about a game. A record may break the rules, and it still replays."""

from __future__ import annotations

from itertools import dropwhile
from typing import Mapping, NamedTuple

from gobang.model.board import DEFAULT_SIZE, Colour, Move, Point, Stones, Turn, points_of
from gobang.model.game import Game, IllegalMove
from gobang.model.renju import foul_at
from gobang.model.rules import Ending, Outcome, Rule, winning_line

HOTSPOT = "HO"  # The SGF property of a move that its author has marked.
MARKS = {"△": "TR", "□": "SQ", "○": "CR", "×": "MA"}  # The labels that are shapes, each with its SGF property.


class Node:
    """One node of a record's tree: a move, a pass, stones set up or removed, or only a comment."""

    __slots__ = ("children", "comment", "labels", "move", "properties", "setup")

    def __init__(self, move: Move | None = None) -> None:
        self.move = move
        self.setup: dict[Point, Colour | None] = {}  # None removes the stone from a point.
        self.comment = ""
        self.labels: dict[Point, str] = {}  # Short texts that are shown on the board in this position.
        self.properties: dict[str, list[str]] = {}  # Whatever else the file says here, kept as it was.
        self.children: list[Node] = []

    def add(self, move: Move | None = None) -> Node:
        self.children.append(Node(move))
        return self.children[-1]

    def add_pass(self, colour: Colour) -> Node:
        """Add a child in which this colour passes, and return it. As in SGF, it is a move without a point."""
        node = self.add()
        node.properties[colour.value] = [""]
        return node

    def add_turn(self, turn: Turn | Move) -> Node:
        return self.add(Move(turn.colour, turn.point)) if turn.point else self.add_pass(turn.colour)

    @property
    def turn(self) -> Turn | None:
        """The move or the pass that is made here, if there is one."""
        if self.move:
            return Turn(*self.move)
        passer = self.passer
        return Turn(passer, None) if passer else None

    @property
    def passer(self) -> Colour | None:
        """The colour that passes here, or None if this node is no pass."""
        if not self.properties:
            return None
        return next((colour for colour in Colour if colour.value in self.properties), None)

    def change(self, stones: Stones) -> None:
        """Put this node's setup and its move on `stones`."""
        for point, colour in self.setup.items():
            if colour:
                stones[point] = colour
            else:
                stones.pop(point, None)
        if self.move:
            stones[self.move.point] = self.move.colour

    # A packed node of a RenLib library overrides the next three, so that looking through the library leaves it packed.

    def glance(self) -> Node:
        """Return this node's content, for reading only."""
        return self

    def glance_at_first_child(self) -> Node | None:
        """Return this node's first child, for reading only."""
        return self.children[0] if self.children else None

    def may_mention(self, text: str) -> bool:
        """Return False if it is quick to tell that no comment below this node holds the text, in either case."""
        return True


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
        self.claimed: Outcome | None = None  # The result as the file states it.
        self.first: Colour | None = None  # The colour that moves first, if the file says.
        self.preset = 0  # How many of the first moves the organisers placed.
        self.root = Node()  # The root never holds a turn.

    @property
    def is_game(self) -> bool:
        """Whether the record has a player's name or a result. Any other is taken for a library of openings."""
        return bool(self.info.black or self.info.white or self.claimed)

    @classmethod
    def of(cls, game: Game, info: Info) -> Record:
        record = cls(game.size, game.rule)
        record.info = info
        record.claimed = game.outcome
        record.root.setup.update(game.setup)
        if game.setup or game.first is Colour.WHITE:
            record.first = game.first
        node = record.root
        for turn in game.turns:
            node = node.add_turn(turn)
        return record


class Line:
    """One way through a record, by the number of turns taken, which is called the ply.

    A turn is a move or a pass. In a line with a pass, `moves` is shorter than `turns`, so a ply never indexes it.
    At a fork it follows the child that `choices` names, or else the first. With no choices it is the main line.
    A *detour* is a node of the record and a chain of nodes that the line takes from there, which are not in the record.
    """

    def __init__(
        self, record: Record, choices: Mapping[Node, Node] | None = None, detour: tuple[Node, Node] | None = None
    ) -> None:
        self.record = record
        self.is_main = True
        self.turns: list[Turn] = []
        self.moves: list[Move] = []  # The turns that place a stone.
        # Each ply has the node of its turn, and then the following nodes without a turn.
        self._nodes_by_ply: list[list[Node]] = [[]]
        self.detour_start: int | None = None  # The ply after which the turns are a detour's.
        node: Node | None = record.root
        while node:
            if node.move:
                self.moves.append(node.move)
            turn = node.turn
            if turn:
                self.turns.append(turn)
                self._nodes_by_ply.append([])
            self._nodes_by_ply[-1].append(node)
            children = node.children
            first = children[0] if children else None
            chosen = choices.get(node) if choices else None
            if detour and node is detour[0]:
                self.detour_start = len(self.turns)
                node = detour[1]
            else:
                node = chosen if chosen in children else first
            if first and node is not first:
                self.is_main = False

    def ply_of_move(self, number: int) -> int:
        """Return the ply just after stone `number` is played, or after the last stone if there are fewer."""
        plies = [0] + [ply for ply, turn in enumerate(self.turns, 1) if turn.point]
        return plies[max(0, min(number, len(self.moves)))]

    def moves_until(self, ply: int) -> int:
        """Count the stones that are played in the first `ply` turns."""
        return sum(1 for turn in self.turns[:ply] if turn.point)

    def node(self, ply: int, last: bool = False) -> Node:
        """Return the node of the turn that leads to `ply`, or with `last`, the last node before the next turn."""
        return self._nodes_by_ply[ply][-1 if last else 0]

    def path(self, ply: int) -> list[Node]:
        """Return the nodes from the root to the node of the turn that leads to `ply`."""
        return [*(node for nodes in self._nodes_by_ply[:ply] for node in nodes), self.node(ply)]

    def step(self, ply: int) -> list[Node]:
        """Return the node of the turn that leads to `ply`, and the nodes without a turn that follow it."""
        return self._nodes_by_ply[ply]

    def variations(self, ply: int) -> dict[Point | None, list[Node]]:
        """Return each turn that the record has after `ply`, by its point, with the nodes that lead to it."""
        found: dict[Point | None, list[Node]] = {}
        start = self.node(ply)
        pending = [(start, child) for child in reversed(start.children)]
        parents: dict[Node, Node] = {}
        while pending:
            parent, node = pending.pop()
            parents[node] = parent
            turn = node.turn
            if not turn:
                pending += [(node, child) for child in reversed(node.children)]
            elif turn.point not in found:
                path = [node]
                while path[-1] is not start:
                    path.append(parents[path[-1]])
                found[turn.point] = path[::-1]
        return found

    def forks_at(self, ply: int) -> bool:
        """Return whether the record has a turn after `ply` other than the one that this line takes."""
        taken = 1 if ply < len(self.turns) else 0
        return len(self.variations(ply)) > taken

    def labels(self, ply: int) -> dict[Point, str]:
        return {point: text for node in self._nodes_by_ply[ply] for point, text in node.labels.items()}

    def stones(self, ply: int) -> Stones:
        stones: Stones = {}
        for nodes in self._nodes_by_ply[: ply + 1]:
            for node in nodes:
                node.change(stones)
        return stones

    def comment(self, ply: int) -> str:
        return "\n".join(node.comment for node in self._nodes_by_ply[ply] if node.comment)

    def turn(self, ply: int) -> Colour:
        """Return the side to move after `ply` turns."""
        if ply < len(self.turns):
            return self.turns[ply].colour
        if self.turns:
            return self.turns[-1].colour.other
        colours = list(self.stones(0).values())
        black_leads = colours.count(Colour.BLACK) > colours.count(Colour.WHITE)
        if self.record.first:
            return self.record.first
        return Colour.WHITE if black_leads else Colour.BLACK

    def is_drawn_by_passes(self, ply: int) -> bool:
        """Return whether the two turns before `ply` are a pass by each player, under a rule that has passes."""
        if ply < 2 or not self.record.rule.allows_passing:
            return False
        earlier, later = self.turns[ply - 2 : ply]
        return not earlier.point and not later.point and earlier.colour is not later.colour

    def outcome_on_board(self, ply: int) -> Outcome | None:
        """Return what the play has decided at `ply`: a five, a foul, a full board or two passes.

        A pass after the move that decides a game does not change the result.
        """
        moves = (Move(colour, point) for colour, point in reversed(self.turns[:ply]) if point)
        last_move = next(moves, None)
        outcome = self._outcome_of(last_move, self.stones(ply)) if last_move else None
        if not outcome and self.is_drawn_by_passes(ply):
            return Outcome(None, Ending.PASSES)
        return outcome

    def outcome(self) -> Outcome | None:
        """Return the result that the board shows at the end of the line, or else the one that the file claims."""
        return self.outcome_on_board(len(self.turns)) or self.record.claimed

    def game(self, ply: int) -> Game:
        """Return the position after `ply` turns as a game: with its turns if they are legal, else as a setup.

        Raises AlreadyDecided if it needs a setup, and the position has a five or no legal move.
        """
        size = self.record.size
        rule = self.record.rule
        stones = self.stones(ply)
        # A game cannot begin with a pass, so passes before the first stone only decide who starts.
        turns = list(dropwhile(lambda turn: not turn.point, self.turns[:ply]))
        start = ply - len(turns)
        try:
            game = Game(size, rule, points_of(turns), self.stones(start), self.turn(start))
            if game.turns == turns and game.stones == stones:
                return game
        except IllegalMove:
            pass
        return Game(size, rule, setup=stones, first=self.turn(ply))

    def _outcome_of(self, move: Move, stones: Stones) -> Outcome | None:
        """Return the outcome that the last move brings about, if any. It may remove that move from `stones`."""
        record = self.record
        colour, point = move
        if point not in stones:
            return None
        line = winning_line(stones, point, record.rule)
        if line:
            return Outcome(stones[point], Ending.FIVE, line)
        full = len(stones) == record.size**2
        del stones[point]
        if record.rule.has_fouls(colour) and foul_at(stones, record.size, point):
            return Outcome(Colour.WHITE, Ending.FOUL)
        return Outcome(None, Ending.NO_MOVES) if full else None
