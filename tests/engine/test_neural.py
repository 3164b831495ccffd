"""The network's running sums, against the plain arithmetic of its stored weights."""

from random import Random

import pytest

from gobang.engine.core import layer
from gobang.engine.core.neural import Network
from gobang.engine.core.patterns import SHAPES, SUSPECT
from gobang.engine.core.position import Position, cell_of
from gobang.engine.core.values import PASS
from gobang.engine.core.weights import STRONGEST, load_weights
from gobang.model.board import all_points
from gobang.model.rules import Rule
from tests.helpers import BLACK, game

WEIGHTS = load_weights(STRONGEST)


def network_on(size, rule):
    position = Position(size, rule, WEIGHTS)
    return position, Network(position, WEIGHTS)


def from_scratch(position):
    side, tension = position.side, position.tension_index()
    stored = (WEIGHTS.renju_black, WEIGHTS.renju_white)[side] if position.renju else WEIGHTS.gomoku
    rows = [tension % 32, layer.THEIR_TENSION + tension // 32, layer.SUSPECTS + min(3, position.count(SUSPECT, 0))]
    for slot, shape in enumerate(position.shapes):
        first = layer.OWN_SHAPES if slot % 2 == side else layer.OWN_SHAPES + layer.PARTS
        rows += [first + part for part in layer.parts_of(SHAPES[shape])]
    units = [sum(stored[layer.UNITS * row + unit] for row in rows) for unit in range(layer.UNITS)]
    return sum(max(0, unit) * weight for unit, weight in zip(units, stored[-layer.UNITS :])) >> layer.OUTPUT_BITS


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("size", [9, 15, 26])
def test_the_sums_follow_moves_passes_and_take_backs_though_they_are_seldom_asked(size, rule):
    (position, network), random = network_on(size, rule), Random(size)
    cells = list(map(cell_of, all_points(size)))
    for _ in range(200):
        cell = random.choice(cells)
        if position.ply and random.random() < 0.3:
            position.undo()
        else:
            position.play(cell if position.is_legal(cell) else PASS)
        if random.random() < 0.1:
            assert network.correction() == from_scratch(position)


def test_the_size_of_the_board_changes_nothing_far_from_its_edge():
    corrections = set()
    for size in (17, 26):
        position, network = network_on(size, Rule.FREESTYLE)
        position.load(game("h8 i9 j8 i8 i10 j9").moves, BLACK)
        corrections.add(network.correction())
    assert len(corrections) == 1 and corrections != {0}
