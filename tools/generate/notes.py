"""Work out the key moments and threats of the classics:  python -m tools.generate.notes

Run `python -m tools.generate.check_proofs notes` afterwards.
"""

from __future__ import annotations

import json
import time

from tools import compiled

compiled.use()

from gobang.engine.coach.annotator import annotate  # noqa: E402
from gobang.engine.coach.notes import NOTES_FILE, game_key  # noqa: E402
from gobang.engine.core.engine import never_stop  # noqa: E402
from tools.generate.check_proofs import classics  # noqa: E402


def main() -> None:
    notes = {}
    for name, line in classics().items():
        game, preset, start = line.game(len(line.moves)), line.record.preset, time.process_time()
        notes[game_key(game, preset)] = text = ", ".join(map(str, annotate(game, preset, never_stop)))
        print(name, f"{time.process_time() - start:.1f} s", text, flush=True)
    NOTES_FILE.write_text(json.dumps(notes, indent=0) + "\n")


if __name__ == "__main__":
    main()
