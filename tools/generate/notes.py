"""Work out the finishes, notes and reviews of the classics:  python -m tools.generate.notes [NAME ...] [--depth N]

This writes finishes.json, notes.json and knowledge.json in assets. Given names, it works on those games only, and keeps
what is there for the others. A finish or a note whose proof the checker cannot confirm is left out.
"""

from __future__ import annotations

import argparse
import json
import sys
import time
from functools import partial
from multiprocessing import Pool

from tools import compiled

compiled.use()

from gobang.engine.coach import finish, notes  # noqa: E402
from gobang.engine.coach.annotator import annotate  # noqa: E402
from gobang.engine.coach.knowledge import KNOWLEDGE, KNOWLEDGE_FILE, Knowledge  # noqa: E402
from gobang.engine.coach.review import EFFORT  # noqa: E402
from gobang.engine.core.engine import never_stop  # noqa: E402
from gobang.model.board import Move  # noqa: E402
from gobang.model.record import Line  # noqa: E402
from gobang.model.snapshot import Snapshot  # noqa: E402
from tools.generate.check_proofs import classics, finish_holds, note_holds  # noqa: E402

FILES = (finish.FINISHES_FILE, notes.NOTES_FILE, KNOWLEDGE_FILE)


def checked_finish(line: Line, depth: int) -> list[Move]:
    """Return the winner's way to a five, if the game stops short of it. The shipped one stays unless it is bettered."""
    end = len(line.turns)
    outcome = line.outcome()
    if not outcome or not outcome.winner or line.outcome_on_board(end):
        return []
    size, rule, stones, turn, _ = Snapshot.of(line, end)
    found = finish.find_finish(size, rule, stones, turn, outcome.winner, never_stop, depth * finish.NODES)
    shipped = finish.shipped_finish(line) or []
    is_better = found and (not shipped or len(found) < len(shipped))
    return found if is_better and finish_holds(line, found) else shipped


def deepest(texts: list[str]) -> list[str]:
    """Return the entries of KNOWLEDGE_FILE in order. Where games share a position, the longest search stands."""
    by_nodes = sorted(texts, key=lambda text: int(text.split()[-1]))
    return sorted({text.split()[0]: text for text in by_nodes}.values())


def knowledge_along(line: Line) -> list[str]:
    """Return what is known of the game's own positions and of the moves from them."""
    kept = Knowledge()
    kept.forget(uses_shipped=False)
    for ply, played in enumerate([*(turn.point for turn in line.turns), None]):
        position = Snapshot.of(line, ply)
        for left_out in (played, None):
            alternative = KNOWLEDGE.alternative(position, left_out)
            if alternative:
                kept.remember_alternative(position, left_out, alternative)
        for each in [position, *map(position.after, KNOWLEDGE.proved_moves(position))]:
            proof = KNOWLEDGE.proof(each)
            if proof:
                kept.remember_proof(each, proof)
    return kept.as_texts()


def work_out(depth: int, name: str) -> list:
    """Return one classic's entries for each of the FILES. The review's searches are `depth` times the usual."""
    start = time.process_time()
    KNOWLEDGE.forget(uses_shipped=False)
    line = classics()[name]
    end = len(line.turns)
    moves = checked_finish(line, depth)
    game = line.game(end)
    preset = line.record.preset
    effort = EFFORT._replace(
        look=depth * EFFORT.look, check=depth * EFFORT.check, deep=depth * EFFORT.deep, per_turn=sys.maxsize
    )
    found = annotate(game, preset, never_stop, effort)
    knowledge = knowledge_along(line)
    searched = time.process_time()
    confirmed = [note for note in found if note_holds(line, note)]
    seconds = f"{searched - start:.0f} s + {time.process_time() - searched:.0f} s"
    print(f"{name}: {seconds}, finish of {len(moves)}, {len(confirmed)} of {len(found)} notes", flush=True)
    size, rule, stones, turn, _ = Snapshot.of(line, end)
    return [
        {finish.position_key(size, rule, stones, turn): " ".join(str(move.point) for move in moves)},
        {notes.game_key(game, preset): ", ".join(map(str, confirmed))},
        knowledge,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--depth", type=int, default=3)
    options = parser.parse_args()
    finishes, texts, known = (json.loads(path.read_text()) if options.names else {} for path in FILES)
    known = list(known)
    with Pool() as pool:
        for new_finish, new_notes, new_known in pool.imap(
            partial(work_out, options.depth), options.names or classics()
        ):
            finishes.update(new_finish)
            texts.update(new_notes)
            known += new_known
    for path, content in zip(FILES, (finishes, texts, deepest(known))):
        path.write_text(json.dumps(content, indent=0) + "\n")


if __name__ == "__main__":
    main()
