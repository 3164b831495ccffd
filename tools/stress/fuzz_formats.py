"""Feed damaged files to every reader, and what they read to every writer:  python -m tools.stress.fuzz_formats

Fails at the first error that has no name or no sentence, and prints the input that caused it.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

from gobang.controller.text.messages import describe
from gobang.formats import registry
from gobang.formats.errors import FAULTS, TooManyMoves, WrongSize
from gobang.model.record import Line

SAMPLES = Path(__file__).parents[2] / "tests" / "formats" / "samples"
PIECES = [
    *(bytes([byte]) for byte in b'()[]{}<>;:,-&"\\\n\r\0\x01\x08\x40\x80\xff'),
    *(text.encode() for text in ("²", "٣", "İ", "ſ", "誠", "9" * 5000, "-1", "99", "AB[aa:cc]", "B[]", "GM[1]SZ[19]")),
    *(
        f" {text} ".encode()
        for text in ("pass", "W", "Black:", "白", "1.", "{a1}{}", "Rule: 4", "Setup:", "\nSize: 9\n")
    ),
]


def seeds(folder: Path = SAMPLES) -> list[tuple[str, bytes]]:
    """The small files under a folder, and a file of each binary format."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in registry.READABLE)
    found = [(path.name, path.read_bytes()) for path in paths if path.stat().st_size < 10_000]
    tree = registry.read((SAMPLES / "tree.sgf").read_bytes())
    library, position = (registry.write(tree, extension)[0] for extension in (".lib", ".pos"))
    return [*found, ("tree.lib", library), ("old.lib", library[20:]), ("tree.pos", position)]


def mutated(data: bytes, other: bytes, generator: random.Random) -> bytes:
    for _ in range(generator.randint(1, 4)):
        start = generator.randint(0, len(data))
        end = start + generator.choice([0, 0, 1, 1, 2, 10, len(data)])
        noise = bytes([generator.randrange(256)])
        piece = generator.choice([b"", noise, generator.choice(PIECES), data[start:end] * 2, other[start:]])
        data = data[:start] + piece + data[end:]
    return data


def exercise(data: bytes, name: str, encoding: str | None) -> str:
    """Returns what became of the input."""
    try:
        games = registry.read(data, name, encoding)
    except FAULTS as error:
        assert describe(error)
        return type(error).__name__
    assert all(map(describe, games.problems))
    for header, record in zip(games.headers, games):
        line = Line(record)
        assert (header.move_count, header.result) == (len(line.moves), line.outcome())
    points = [move.point for move in Line(games[0]).moves]
    for extension in registry.WRITABLE:
        with suppress(WrongSize, TooManyMoves):
            again = registry.read(registry.write(games, extension)[0], "again" + extension)
            found = [move.point for move in Line(again[0]).moves]
            # A library merges repeated variations, so its main line may go on.
            assert not again.problems and (found[: len(points)] if extension == ".lib" else found) == points, extension
    return "partly read" if games.problems else "read"


def fuzz(runs: int, seed: int, folder: Path = SAMPLES) -> Counter[str]:
    generator, files = random.Random(seed), seeds(folder)
    outcomes: Counter[str] = Counter()
    for _ in range(runs):
        (name, data), (other_name, other) = generator.choices(files, k=2)
        data, name = mutated(data, other, generator), generator.choice([name, name, other_name, ""])
        encoding = generator.choice(registry.ENCODINGS) if generator.random() < 0.1 else None
        try:
            outcomes[exercise(data, name, encoding)] += 1
        except Exception:
            print(f"exercise({data!r}, {name!r}, {encoding!r})")
            raise
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--samples", type=Path, default=SAMPLES, help="a folder of files to start from")
    options = parser.parse_args()
    for outcome, count in fuzz(options.runs, options.seed, options.samples).most_common():
        print(f"{count:8} {outcome}")


if __name__ == "__main__":
    main()
