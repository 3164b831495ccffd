"""Work out the wins of the classics that stop before a five:  python -m tools.generate.finishes [--nodes N]

Run `python -m tools.generate.check_proofs finishes` afterwards.
"""

from __future__ import annotations

import argparse
import json
import time

from tools import compiled

compiled.use()

from gobang.engine.coach.finish import FINISHES_FILE, find_finish, position_key  # noqa: E402
from gobang.engine.core.engine import never_stop  # noqa: E402
from tools.generate.check_proofs import classics  # noqa: E402


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=10_000_000)
    nodes, finishes = parser.parse_args().nodes, {}
    for name, line in classics().items():
        end, outcome, start = len(line.turns), line.outcome(), time.process_time()
        position = line.record.size, line.record.rule, line.stones(end), line.turn(end)
        finish = []
        if outcome and outcome.winner and not line.outcome_on_board(end):
            finish = find_finish(*position, outcome.winner, never_stop, nodes)
            print(name, len(finish) or "no", "plies", f"{time.process_time() - start:.1f} s", flush=True)
        finishes[position_key(*position)] = " ".join(str(move.point) for move in finish)
    FINISHES_FILE.write_text(json.dumps(finishes, indent=0) + "\n")


if __name__ == "__main__":
    main()
