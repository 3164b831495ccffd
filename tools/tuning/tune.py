"""Tune assets/engine/strongest.json on the engine's own games. Needs the `tune` extra.

    python -m tools.tuning.tune play games.jsonl --rule renju     add self-play games to a file, for 10 minutes
    python -m tools.tuning.tune fit games.jsonl                   fit the tables and train the network on them
    python -m tools.tuning.tune margins --minutes 10              tune the search's margins by matches (SPSA)

The tables move from their present values, but the network starts afresh: give `fit` all games so far, of every rule.
"""

import argparse
import time
from pathlib import Path

from tools import compiled

compiled.use()

from gobang.model.rules import Rule  # noqa: E402
from tools.tuning import fit, margins, selfplay  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["play", "fit", "margins"])
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--nodes", type=int, default=3000, help="for each move")
    options = parser.parse_args()
    deadline = time.monotonic() + 60 * options.minutes
    if options.step == "play":
        selfplay.record_games(options.files[0], options.rule, options.nodes, deadline)
    elif options.step == "fit":
        fit.fit(options.files)
    else:
        margins.tune(options.nodes, deadline)


if __name__ == "__main__":
    main()
