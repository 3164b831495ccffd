"""What the monkey finds outside the window: scratch files, and stand-ins for dialogs, browser and name server."""

from __future__ import annotations

import random
import shutil
import socket
import webbrowser
from contextlib import closing
from pathlib import Path
from tkinter import colorchooser, filedialog

from gobang.controller.club.entries import to_record
from gobang.engine.coach.stages import shipped_puzzles
from gobang.formats import sgf
from gobang.persistence.carrying.export import export
from gobang.persistence.store import Store
from tools.drive.desktop import ROOT


def make_files(folder: Path, rng: random.Random) -> None:
    """Samples of all that the game reads, whole and cut short. None of them can be run as a program."""
    folder.mkdir()
    samples = [*sorted(ROOT.glob("assets/classics/*"))[::6], *sorted(ROOT.glob("tests/fixtures/**/*.*"))]
    for sample in filter(Path.is_file, samples):
        data = shutil.copyfile(sample, folder / sample.name).read_bytes()
        (folder / f"半 {sample.name}").write_bytes(data[: rng.randint(0, len(data))])
    with closing(
        Store(shutil.copytree(ROOT / "tests/fixtures/release-1.1", folder.with_name("other PC")), print)
    ) as store:
        export(store, folder / "records.zip", None, lambda share: None)
    homework = [to_record(puzzle, "", "作业") for puzzle in shipped_puzzles()[::80]]
    (folder / "homework.sgf").write_bytes(sgf.write_all(homework))
    (folder / "many.sgf").write_bytes(b"".join(path.read_bytes() for path in sorted(ROOT.glob("assets/classics/*"))))


def install(folder: Path, rng: random.Random) -> None:
    files = [*sorted(folder.iterdir()), folder / "missing.sgf"]

    def fitting(options: dict) -> list[Path]:
        kinds = str(options.get("filetypes"))
        return [path for path in files if path.suffix in kinds or rng.random() < 0.1] or files

    def to_save(**options: object) -> Path:
        extension = rng.choice([options.get("defaultextension", ""), rng.choice(files).suffix])
        return rng.choice([folder, folder, files[0]]) / f"存 {rng.randrange(9)}{extension}"

    def or_cancel(dialog):
        return lambda **options: dialog(**options) if rng.random() < 0.85 else ""

    filedialog.askopenfilename = or_cancel(lambda **options: str(rng.choice(fitting(options))))
    filedialog.askopenfilenames = or_cancel(lambda **options: tuple(map(str, rng.choices(fitting(options), k=3))))
    filedialog.asksaveasfilename = or_cancel(lambda **options: str(to_save(**options)))
    filedialog.askdirectory = or_cancel(lambda **options: str(folder))
    colorchooser.askcolor = lambda *_, **options: _colour(rng)
    webbrowser.open = lambda address: rng.random() < 0.5
    _know_only_numbers()


def _colour(rng: random.Random) -> tuple:
    parts = tuple(rng.choice((0, 255, rng.randrange(256))) for _ in range(3))
    return rng.choice([(parts, "#" + bytes(parts).hex()), (None, None)])


def _know_only_numbers() -> None:
    """A resolver on a Unix socket would carry a typed name out of the namespace."""
    look_up = socket.getaddrinfo

    def numeric(host, port, family=0, type=0, proto=0, flags=0):
        return look_up(host, port, family, type, proto, flags | socket.AI_NUMERICHOST)

    socket.getaddrinfo = numeric
