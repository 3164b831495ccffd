"""The engine's speed and signature, compiled and not:  python -m tools.bench.engine [--exe dist/Gobang.exe]

The signature is the moves, values and node counts of fixed searches. A change that leaves it alone changed no play.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import re
import subprocess
import sys
import time
import zlib

from tools import compiled
from tools.drive.desktop import ROOT, WINE

POSITIONS = [
    ("freestyle", 15, "h8 i9 j7 i8 i7 h7"),
    ("freestyle", 20, "c17 d16 e16 d15 d17 e17 c15"),
    ("standard", 15, "h8 h9 i9 i8 g8 j7 k6 j10 i6 j6 j5 h7 j9 g10 f11 h10"),
    ("renju", 15, "h8 i9 j7 i10 i11 j9 h10 h11 k8 g9 h9 h7 i6 l9 g8 i8 k10 k9 m9 h5 f5"),
    ("renju", 9, "e5 f6 f4 d6 e6 e4"),
]


def peak_memory() -> float:
    """In MiB. It is not measured on Windows, where the tests use only the signature."""
    if sys.platform == "win32":
        return math.nan
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(depth: int) -> dict:
    from gobang.engine.core.engine import Engine
    from gobang.engine.core.position import COMPILED
    from gobang.engine.core.weights import STRONGEST, load_weights
    from gobang.model.board import Point
    from gobang.model.game import Game
    from gobang.model.rules import Rule

    results, seconds, nodes = [], 0.0, 0
    for rule, size, moves in POSITIONS:
        game = Game(size, Rule(rule), map(Point.parse, moves.split()))
        engine = Engine(size, game.rule)
        engine.load(game.moves, game.turn)
        began = time.perf_counter()
        thought = engine.think(depth=depth)
        seconds, nodes = seconds + time.perf_counter() - began, nodes + thought.nodes
        results.append([str(thought.point), *thought[1:], *map(str, engine.forced_win(2000))])
        del engine
        engine = Engine(size, game.rule, weights=load_weights(STRONGEST))
        engine.load(game.moves, game.turn)
        engine.be_thorough()
        results.append(list(map(str, engine.think(depth=depth + 1))))
        del engine
    return {"compiled": COMPILED, "results": results, "speed": nodes / seconds}


def in_a_process(form: str, depth: int) -> dict:
    command = [sys.executable, "-m", "tools.bench.engine", "--form", form, "--depth", str(depth)]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)


def by_protocol(command: list[str]) -> float:
    """Nodes a second in one move of 3 s, as the engine reports them."""
    script = b"START 15\nINFO timeout_turn 3000\nBOARD\n7,7,1\n8,6,2\n9,8,1\n8,7,2\nDONE\n"
    said = subprocess.run(command, input=script, capture_output=True, cwd=ROOT, env={**os.environ, **WINE}).stdout
    nodes, milliseconds = map(int, re.findall(rb"nodes (\d+) ms (\d+)", said)[-1])
    return 1000 * nodes / milliseconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--form", choices=["compiled", "source"], help="measure this form alone, and print JSON")
    parser.add_argument("--depth", type=int, default=9)
    parser.add_argument("--exe", help="also measure this .exe under Wine")
    options = parser.parse_args()
    if options.form:
        if options.form == "compiled":
            compiled.use()
        before = peak_memory()
        figures = measure(options.depth)
        print(json.dumps({**figures, "memory": peak_memory() - before}))
        return
    for form in ("source", "compiled"):
        figures = in_a_process(form, options.depth)
        signature = zlib.crc32(repr(figures["results"]).encode())
        print(f"{form:9}{figures['speed']:10,.0f} nodes/s, +{figures['memory']:.1f} MiB, signature {signature:08x}")
    if options.exe:
        native = by_protocol([sys.executable, "-m", "tools.compiled", "engine"])
        print(f"one 3 s move: .exe {by_protocol(['wine', options.exe, 'engine']):,.0f} nodes/s, native {native:,.0f}")


if __name__ == "__main__":
    main()
