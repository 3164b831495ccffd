"""The tool that judges a change of the engine."""

import sys
from random import Random

import pytest

from gobang.model.game import Game
from gobang.model.rules import Rule
from tests.helpers import ROOT, points
from tools.tuning import match, sequential


def verdict(elo, random):
    pairs, ratio = [], 0
    while abs(ratio) < sequential.BOUND:
        pairs += [sum(random.random() < sequential.score_of(elo) for _ in range(2)) / 2 for _ in range(5)]
        ratio = sequential.log_likelihood_ratio(pairs, 0, 80)
    return ratio > 0


def test_the_sequential_test_errs_about_once_in_twenty():
    random = Random(1)
    assert sum(verdict(0, random) for _ in range(200)) <= 14
    assert sum(verdict(80, random) for _ in range(200)) >= 186


@pytest.mark.parametrize("rule", Rule)
def test_each_rule_has_hundreds_of_legal_openings(rule):
    lines = match.openings_file(rule, 15).read_text().splitlines()
    assert len({frozenset(Game(15, rule, points(line)).stones.items()) for line in lines}) == len(lines) >= 300


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_search_beats_a_glance_and_takes_more_processor_time(monkeypatch):
    monkeypatch.chdir(ROOT)
    engine = f"{sys.executable} -m tools.compiled engine"
    limits = ["--first-info", "max_node 30000", "--second-info", "max_node 2", "--ms", "20000"]
    played = match.Match(match.parse([engine, engine, *limits, "--games", "4", "--cores", "2"]))
    played.run()
    first, second = played.sides
    assert (played.scores, first.failures + second.failures) == ([1.0] * 4, 0)
    assert sum(first.processor) > sum(second.processor)
