"""Time and memory of reading generated files, at the usual size and at ten times it:  python -m tools.bench.formats

Words on the command line choose the rows whose names hold them. Each read has a process of its own, and ends
when the first game's main line is at hand. Memory is the rise of the process's peak, file included. Needs Linux.
`--encodings` counts instead how many short records are read in the right encoding.
"""

from __future__ import annotations

import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Callable
from unittest.mock import patch

from sgfmill import sgf as sgfmill

from gobang.formats import registry
from gobang.formats.errors import FormatError
from gobang.model.board import Point, all_points
from gobang.model.record import Line

POINTS = list(all_points(15))
SURNAMES = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁陆祁"
GIVEN = "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉萍红玲芬燕彬鹏辉镝遥观冬凯峰昊宇轩浩然欣怡梓涵鑫琪"


def game(seed: int, moves: int = 40) -> list[Point]:
    generator = random.Random(seed)
    return generator.sample(POINTS, moves) if moves <= len(POINTS) else generator.choices(POINTS, k=moves)


def text(moves: int, seed: int = 0) -> bytes:
    return " ".join(map(str, game(seed, moves))).encode()


def converted(extension: str) -> Callable[[int], bytes]:
    return lambda moves: registry.write(registry.read(text(moves)), extension)[0]


def sgf_nodes(points: list[Point]) -> str:
    return "".join(f";{'BW'[index % 2]}[{chr(97 + x)}{chr(97 + y)}]" for index, (x, y) in enumerate(points))


def sgf_tree(nodes: int) -> bytes:
    branches = "".join(f"({sgf_nodes(game(seed, 10))}C[变化 {seed}])" for seed in range(nodes // 10))
    return f"(;GM[4]CA[UTF-8]SZ[15]{branches})".encode()


def sgf_games(count: int) -> bytes:
    return "".join(f"(;GM[4]SZ[15]PB[Li {seed}]PW[Mei]{sgf_nodes(game(seed))})\n" for seed in range(count)).encode()


def rif(count: int) -> bytes:
    players = "".join(f'<player id="{number}" name="Li" surname="Müller {number}"/>\n' for number in range(5000))
    lines = [text(40, seed).decode() for seed in range(5000)]
    games = "".join(
        f'<game id="{number}" tournament="1" round="{number % 9}" rule="1" black="{number % 5000}" white="7" '
        f'bresult="1" opening="4" alt="" swap="-">\n<move>{lines[number % 5000]}</move>\n</game>\n'
        for number in range(count)
    )
    return f"<database><players>{players}</players><games>{games}</games></database>".encode()


def library(label: bytes) -> Callable[[int], bytes]:
    """A tree that forks at every level of its main line, so that each fork has a large branch to pass over."""

    def make(kilobytes: int) -> bytes:
        def entry(number: int, flags: int) -> bytes:
            return bytes([16 * (number // 15) + number % 15 + 1, flags | bool(label)]) + label

        def fork(width: int, level: int, below: bytes) -> bytes:
            leaf = 0 if below else 0x40
            return b"".join(entry(level + each, leaf | 0x80 * (each < width - 1)) + below for each in range(width))

        branch = fork(1, 200, fork(2, 180, fork(1, 170, fork(1, 160, b""))))
        for level in range(3):
            branch = fork(3, 120 + 3 * level, branch)
        count = kilobytes * 1000 // len(branch) // 100
        middle = fork(count, 20, branch) if count <= 100 else fork(10, 20, fork(count // 10, 30, branch))
        return b"\xffRenLib\xff\x03\x04".ljust(20, b"\xff") + fork(10, 0, fork(10, 10, middle))

    return make


CASES: dict[str, tuple[Callable[[int], bytes], int]] = {
    ".sgf, moves": (converted(".sgf"), 60),
    ".psq, moves": (converted(".psq"), 60),
    ".txt, moves": (text, 60),
    ".pos, moves": (converted(".pos"), 22),
    ".sgf tree, nodes": (sgf_tree, 30_000),
    ".sgf, games": (sgf_games, 1000),
    ".rif, games": (rif, 15_000),
    ".lib, kB": (library(b""), 2250),
    ".lib, all labelled a, kB": (library(b"\0\x01a\0"), 2250),
    ".lib, all labelled 胜, kB": (library(b"\0\x01\xca\xa4\0\0"), 2250),
    "hostile .txt, open tags": (lambda count: "[a “".encode() * count, 15_000),
    "hostile .txt, fields": (lambda count: b"Black: h8 Rule:" * count, 5000),
    "hostile .sgf, escapes": (lambda count: b"(;C[" + b"\\]" * count + b"])", 1_000_000),
    "hostile .sgf, values": (lambda count: b"(;XY" + b"[]" * count + b")", 1_000_000),
    "hostile contest, blanks": (lambda count: b"{[C5];B(H" + b" " * count + b"}", 1_000_000),
}


def names_read_right(codec: str, declared: str, code_page: str, count: int = 300) -> int:
    """Of so many records with nothing but two Chinese names, on a PC with this code page."""
    generator, right = random.Random(0), 0
    with patch("gobang.formats.encoding.own_code_page", lambda: code_page):
        for _ in range(count):
            names = tuple(
                generator.choice(SURNAMES) + "".join(generator.choices(GIVEN, k=generator.randint(1, 2))) for _ in "BW"
            )
            record = f"(;GM[4]{declared and f'CA[{declared}]'}SZ[15]PB[{names[0]}]PW[{names[1]}];B[hh];W[ig])"
            with suppress(FormatError):
                right += registry.read(record.encode(codec))[0].info[:2] == names
    return right


def print_encodings() -> None:
    pages = ("cp936", "cp1252", "cp950", "cp1251")
    print(f"| Bytes | CA | {' | '.join(pages)} |\n|---|---|{'---|' * len(pages)}")
    for codec in ("gbk", "utf-8"):
        for declared in ("", "UTF-8", "gb2312"):
            counts = (str(names_read_right(codec, declared, page)) for page in pages)
            print(f"| {codec} | {declared or 'none'} | {' | '.join(counts)} |")


def read_with_gobang(data: bytes) -> object:
    try:
        games = registry.read(data)
    except FormatError as refusal:
        return refusal
    return games, Line(games[0]).stones(0)


def read_with_sgfmill(data: bytes) -> object:
    games = [sgfmill.Sgf_game.from_coarse_game_tree(tree) for tree in sgfmill.sgf_grammar.parse_sgf_collection(data)]
    return games, [node.get_move() for node in games[0].get_main_sequence()]


def kilobytes(field: str) -> int:
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def measure(reader: str, path: str) -> None:
    before = kilobytes("VmRSS")
    began, used = time.perf_counter(), time.process_time()
    {"gobang": read_with_gobang, "sgfmill": read_with_sgfmill}[reader](Path(path).read_bytes())
    wall, processor = time.perf_counter() - began, time.process_time() - used
    print(f"{wall * 1000:,.0f} ({processor * 1000:,.0f}) ms, {(kilobytes('VmHWM') - before) / 1000:.0f} MB")


def main(words: list[str]) -> None:
    print("| File | Usual size | Wall (processor) time, memory | At ten times |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, (make, usual) in CASES.items():
            if words and not any(word in name for word in words):
                continue
            paths = [Path(folder, str(scale)) for scale in (1, 10)]
            for path in paths:
                path.write_bytes(make(usual * int(path.name)))
            for reader in ("gobang", "sgfmill") if name.startswith(".sgf") else ("gobang",):
                command = [sys.executable, "-m", "tools.bench.formats", "--measure", reader]
                small, large = (subprocess.check_output([*command, str(path)], text=True).strip() for path in paths)
                title = name if reader == "gobang" else "the same with sgfmill"
                print(f"| {title} | {usual:,} | {small} | {large} of {paths[1].stat().st_size / 1e6:.1f} MB |")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(*sys.argv[2:])
    elif sys.argv[1:] == ["--encodings"]:
        print_encodings()
    else:
        main(sys.argv[1:])
