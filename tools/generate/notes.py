"""Work out the key moments and threats of the classics:  python -m tools.generate.notes

A note whose proof the checker cannot confirm is kept only as an estimate.
"""

from __future__ import annotations

import json
import time
from typing import Iterator

from tools import compiled

compiled.use()

from gobang.engine.coach.annotator import annotate  # noqa: E402
from gobang.engine.coach.notes import NOTES_FILE, Note, NoteKind, game_key  # noqa: E402
from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.model.record import Line  # noqa: E402
from tools.generate.check_proofs import classics, note_holds  # noqa: E402


def checked(line: Line, notes: list[Note]) -> Iterator[Note]:
    for note in notes:
        if note_holds(line, note):
            yield note
        elif note.kind in (NoteKind.LOSING, NoteKind.MISSED_WIN):
            yield note._replace(kind=NoteKind.MISTAKE)


def main() -> None:
    notes = {}
    for name, line in classics().items():
        game, preset, start = line.game(len(line.turns)), line.record.preset, time.process_time()
        found = checked(line, annotate(game, preset, never_stop))
        notes[game_key(game, preset)] = text = ", ".join(map(str, found))
        print(name, f"{time.process_time() - start:.1f} s", text, flush=True)
    NOTES_FILE.write_text(json.dumps(notes, indent=0) + "\n")


if __name__ == "__main__":
    main()
