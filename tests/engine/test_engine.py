import ast
import re
import textwrap
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gobang.engine.coach.hints import Reason, hint
from gobang.engine.core import constants
from gobang.engine.core.engine import Engine, never_stop
from gobang.engine.core.patterns import FIVE, PATTERNS_FILE
from gobang.engine.core.position import cell_of
from gobang.engine.core.values import DECISIVE
from gobang.engine.players.levels import LEVELS, ComputerPlayer
from gobang.model.board import Move, all_points
from gobang.model.game import Game
from gobang.model.renju import forbidden_points
from gobang.model.rules import Rule, winning_line
from tests.helpers import (
    BLACK,
    ROOT,
    WHITE,
    drawn_board,
    game,
    games,
    names,
    needs_corpus,
    points,
    snapshot,
    stones,
    table,
)
from tools.bench import engine
from tools.generate.patterns import derived

levels = pytest.mark.parametrize("level", LEVELS)


def engine_for(played):
    engine = Engine(played.size, played.rule, 14)
    engine.load(played.history(), played.turn)
    return engine


def choose(level, played, seed=0):
    return ComputerPlayer(level, played.size, played.rule, Random(seed)).choose(
        played.history(), played.turn, 0.05, never_stop
    )


def engine_fouls(size, position):
    engine = Engine(size, Rule.RENJU, 10)
    engine.load([Move(colour, point) for point, colour in position.items()], BLACK)
    return {at for at in all_points(size) if at not in position and not engine.position.is_legal(cell_of(at))}


def test_compiled_and_source_give_the_same_moves_and_node_counts():
    pytest.importorskip("Cython")
    source, compiled = (engine.in_a_process(form, 6) for form in ("source", "compiled"))
    assert (source["compiled"], compiled["compiled"]) == (False, True)
    assert source["results"] == compiled["results"]


@settings(max_examples=300)
@given(st.randoms(use_true_random=True), st.integers(12, 30))
def test_fouls_agree_with_the_model(random, count):
    chosen = random.sample(list(all_points(9)), count + 6)
    position = {**dict.fromkeys(chosen[:count], BLACK), **dict.fromkeys(chosen[count:], WHITE)}
    assert engine_fouls(9, position) == set(forbidden_points(position, 9))


@needs_corpus
def test_the_reference_fouls():
    for row in table("forbidden.tsv"):
        assert engine_fouls(15, stones(row["black"], row["white"])) == set(points(row["forbidden"])), row["id"]


@given(games())
def test_fives_agree_with_the_model_and_a_search_leaves_no_trace(played):
    played.take_back(max(0, len(played.moves) - 1))
    engine = engine_for(played)
    before = engine.position.evaluate(), engine.position.key(), bytes(engine.position.shapes)
    thought = engine.think(300)
    assert (engine.position.evaluate(), engine.position.key(), bytes(engine.position.shapes)) == before
    for point in set(all_points(played.size)) - set(played.stones):
        for side, colour in enumerate((BLACK, WHITE)):
            wins = bool(winning_line({**played.stones, point: colour}, point, played.rule))
            assert (engine.position.threat(cell_of(point), side) == FIVE) == wins
    played.play(thought.point)


@settings(max_examples=150)
@given(games(span=8), st.integers(8, 24))
def test_a_forced_win_is_legal_play_to_a_five(played, length):
    played.take_back(min(length, max(0, len(played.moves) - 1)))
    winner, line = played.turn, engine_for(played).forced_win(3000)
    for point in line:
        played.play(point)
    assert not line or played.outcome.winner is winner


def test_fours_alone_and_threes_too():
    by_threes = engine_for(game("h8 a1 i8 o1 j9 a15 j10 o15"))
    assert (len(by_threes.forced_win()), by_threes.forced_win(threes=False)) == (5, [])
    assert names(engine_for(game("h8 g8 i8 a1 j8 a3 k9 a5 k10 a7")).forced_win(threes=False)[:2]) == "k8 l8"


def test_a_block_that_makes_a_four_spoils_a_four_three():
    played = Game(setup=stones("h8 i8 j8 k9 k10 l4", "g8 l5 l6 l7"))
    assert engine_for(played).forced_win(threes=False) == []


def test_white_wins_by_a_four_whose_block_is_forbidden():
    played = Game(15, Rule.RENJU, setup=stones("f8 g8 h9 h10 m3", "j6 k5 l4"), first=WHITE)
    engine = engine_for(played)
    assert names(engine.forced_win()[::2]) == "i7 h8"
    assert engine.think(2000).value > DECISIVE


@needs_corpus
def test_short_reference_tactics():
    rows = [row for row in table("tactics.tsv") if int(row["plies"]) <= 7]
    assert rows
    for row in rows:
        assert 0 < len(engine_for(game(row["moves"])).forced_win()) <= int(row["plies"]), row["id"]


def test_loading_refuses_bad_stones():
    for moves in ("h8 h8", "p1"):
        with pytest.raises(ValueError):
            Engine(15, Rule.FREESTYLE, 10).load([Move(BLACK, point) for point in points(moves)], BLACK)


@levels
def test_it_answers_when_its_only_defence_is_forbidden(level):
    played = game("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", Rule.RENJU)
    assert list(played.forbidden()) == points("g7")
    played.play(choose(level, played))
    assert len(played.moves) == 11


@levels
@pytest.mark.parametrize("rule", Rule)
def test_it_plays_out_a_crowded_board(level, rule):
    filled = game(" ".join(drawn_board(9).split()[:71]), size=9)
    played = Game(9, rule, setup=filled.stones, first=filled.turn)
    while not played.outcome:
        played.play(choose(level, played))
    assert 0 < len(played.moves) <= 10


@pytest.mark.parametrize("size", [9, 26])
def test_it_opens_in_the_centre_and_answers_in_a_corner(size):
    assert choose(3, Game(size)) == (size // 2, size // 2)
    assert min(choose(3, Game(size, points=[max(all_points(size))]))) >= size - 3


def self_play(level, seed, length):
    played, player = Game(), ComputerPlayer(level, 15, Rule.FREESTYLE, Random(seed))
    while len(played.moves) < length and not played.outcome:
        played.play(player.choose(played.moves, played.turn, 1, never_stop))
    return names(played.moves)


@pytest.mark.parametrize("level", [1, 3])
def test_games_vary_and_a_seed_repeats(level):
    assert len({self_play(level, seed, 5) for seed in range(50)}) >= 10
    assert self_play(level, 7, 14) == self_play(level, 7, 14)


def beginner(played, random):
    """Makes its own longest row longer, and blocks only a four."""

    def row(point, colour):
        def run(dx, dy):
            return next(
                n for n in range(9) if played.stones.get((point.x + dx * (n + 1), point.y + dy * (n + 1))) is not colour
            )

        return max(run(dx, dy) + run(-dx, -dy) for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)))

    def appeal(point):
        own, near = row(point, played.turn), -abs(point.x - 7) - abs(point.y - 7)
        return own >= 4, row(point, played.turn.other) >= 4, own, near + 3 * random.random()

    return max((point for point in all_points(15) if point not in played.stones), key=appeal)


def test_level_1_often_loses_to_a_beginner_and_level_3_never():
    def beginner_wins(level, seed):
        played, random = Game(), Random(seed)
        player = ComputerPlayer(level, 15, Rule.FREESTYLE, random)
        while not played.outcome:
            played.play(
                beginner(played, random) if played.turn is BLACK else player.choose(played.moves, WHITE, 1, never_stop)
            )
        return played.outcome.winner is BLACK

    assert sum(beginner_wins(1, seed) for seed in range(30)) >= 15
    assert not any(beginner_wins(3, seed) for seed in range(5))


@pytest.mark.parametrize(
    ("moves", "reason", "choices"),
    [
        ("h8 g8 i8 a1 j8 a3 k8 a5", Reason.FIVE, "l8"),
        ("h8 g8 i8 a1 j8 a3 k8", Reason.BLOCK_FOUR, "l8"),
        ("h8 h9 i8 i10 j8", Reason.BLOCK_THREE, "g8 k8"),
        ("h8 a1 i8 a3 j8 a5", Reason.WIN, "g8 k8"),
    ],
)
def test_a_hint_gives_a_true_reason(moves, reason, choices):
    found = hint(snapshot(moves), never_stop, nodes=6000)
    assert (found.reason, found.point in points(choices)) == (reason, True)


def test_the_shipped_patterns_are_the_derived_ones():
    assert zlib.decompress(PATTERNS_FILE.read_bytes()) == derived()


LONG_FOURS = "b10 i14 b9 c9 j14 n13 g4 l14 e11 e10 b11 f10 f8 f11 m11 g9 g10 g6 o11 j13 k11 i12 d6 m12 m10 k9 j12"


def thorough(played):
    engine = engine_for(played)
    engine.be_thorough()
    return engine


def test_a_thorough_engine_sees_a_long_win_by_fours_at_once_and_plays_it_out():
    played = game(LONG_FOURS, Rule.RENJU)
    assert thorough(played).think(50).value > DECISIVE
    while not played.outcome:
        played.play(choose(5, played))
    assert played.outcome.winner is WHITE


def test_a_thorough_engine_does_not_walk_into_one():
    played = game(LONG_FOURS.rsplit(" ", 1)[0], Rule.RENJU)
    played.play(thorough(played).think(20_000).point)
    assert engine_for(played).forced_win(threes=False) == []


@needs_corpus
def test_the_reference_wins_by_fours():
    for row in table("fours.tsv")[::4]:
        engine = Engine(15, Rule.RENJU, 18)
        engine.be_thorough()
        moves = [Move((BLACK, WHITE)[ply % 2], point) for ply, point in enumerate(points(row["moves"]))]
        engine.load(moves, moves[-1].colour.other)
        assert engine.think(1).value > DECISIVE, row["id"]


@pytest.mark.parametrize("name", ["position", "neural", "memory", "search", "solver", "prover"])
def test_the_compiled_forms_constants_are_those_of_the_source(name):
    folder = ROOT / "gobang" / "engine" / "core"
    source = dict(vars(constants))
    module = ast.parse((folder / f"{name}.py").read_text(encoding="utf-8"))
    for block in (node for node in module.body if isinstance(node, ast.If)):
        exec(compile(ast.Module(block.body, []), name, "exec"), source)
    declared = dict(vars(constants))
    enums = re.findall(r"(?m)^cdef enum:\n((?:    .*\n)+)", (folder / f"{name}.pxd").read_text(encoding="utf-8"))
    exec(textwrap.dedent("".join(enums)), declared)
    assert {key: value for key, value in declared.items() if key.isupper()}.items() <= source.items()
