"""The network's running sums, against the plain arithmetic of its stored weights."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest

from gobang.engine.core import layer
from gobang.engine.core.constants import UNITS
from gobang.engine.core.neural import Network
from gobang.engine.core.patterns import SHAPES, SUSPECT, threat_of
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


def rows_of(stored):
    """Return the rows of the mover's parts, those of the opponent's, and the others."""
    rows = [stored[start : start + UNITS] for start in range(0, len(stored), UNITS)]
    return rows[: layer.PARTS], rows[layer.PARTS : 2 * layer.PARTS], rows[2 * layer.PARTS :]


def added(rows):
    return [sum(weights) for weights in zip([0] * UNITS, *rows)]


def dot(one, other):
    return sum(a * b for a, b in zip(one, other))


def from_scratch(position):
    side, tension = position.side, position.tension_index()
    stored = (WEIGHTS.renju_black, WEIGHTS.renju_white)[side] if position.renju else WEIGHTS.gomoku
    own_parts, their_parts, rows = rows_of(stored)
    windows = defaultdict(list)
    for point in all_points(position.size):
        own, theirs = (SHAPES[position.shapes[2 * cell_of(point) + each]] for each in (side, side ^ 1))
        inputs = [own_parts[part] for part in layer.parts_of(own)] + [
            their_parts[part] for part in layer.parts_of(theirs)
        ]
        inputs.append(rows[layer.MEETINGS + 12 * threat_of(own, False) + threat_of(theirs, False)])
        for dx, dy in product((0, 1), repeat=2):
            windows[point.x // 3 + dx, point.y // 3 + dy] += inputs
    thresholds = rows[layer.THRESHOLDS]
    pools = added(
        [max(x, least) - max(0, least) for x, least in zip(added(each), thresholds)] for each in windows.values()
    )
    pools = [max(-32_767, min(32_767, pool)) for pool in pools]
    facts = [layer.OWN_TENSION + tension % 32, layer.THEIR_TENSION + tension // 32]
    facts = added(rows[row] for row in [*facts, layer.SUSPECTS + min(3, position.count(SUSPECT, 0))])
    evaluation = max(-800, min(800, position.evaluate()))
    products = [
        dot(pools, rows[layer.MIXTURES + unit]) + evaluation * rows[layer.EVALUATION][unit] for unit in range(UNITS)
    ]
    units = [max(0, (each >> layer.MIXTURE_BITS) + fact) for each, fact in zip(products, facts)]
    return dot(units, rows[layer.OUTPUTS]) >> layer.OUTPUT_BITS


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
            assert network.correction(position.evaluate()) == from_scratch(position)


def test_the_size_of_the_board_changes_nothing_far_from_its_edge():
    corrections = set()
    for size in (17, 26):
        position, network = network_on(size, Rule.FREESTYLE)
        position.load(game("h8 i9 j8 i8 i10 j9").moves, BLACK)
        corrections.add(network.correction(100))
    assert len(corrections) == 1 and corrections != {0}


@pytest.mark.parametrize("seed", range(6))
def test_the_largest_board_may_be_crowded(seed):
    position, network = network_on(26, Rule.FREESTYLE)
    for number, point in enumerate(Random(seed).sample(list(all_points(26)), 400)):
        position.play(cell_of(point))
        if number % 50 == 49:
            assert network.correction(position.evaluate()) == from_scratch(position)


@pytest.mark.parametrize("stored", [WEIGHTS.gomoku, WEIGHTS.renju_black, WEIGHTS.renju_white])
def test_no_sum_can_overflow_on_any_board(stored):
    def largest(rows):
        return [max(map(abs, weights)) for weights in zip(*rows)]

    *both_parts, rows = rows_of(stored)
    shapes = [largest(added(parts[part] for part in layer.parts_of(shape)) for shape in SHAPES) for parts in both_parts]
    assert max(added([*shapes, largest(rows[: layer.THRESHOLDS])])) <= layer.LARGEST_POINT < 2**15 / 36
    assert max(largest(rows[layer.MIXTURES : layer.OUTPUTS])) <= layer.LARGEST_MIXTURE
    assert (UNITS * layer.LARGEST_POOL + layer.LARGEST_EVALUATION) * layer.LARGEST_MIXTURE < 2**31
