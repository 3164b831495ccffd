"""Any record comes back from each format, or the writer names what is missing. Every record follows from its seed."""

from random import Random

import pytest
from sgfmill import sgf as sgfmill

from gobang.formats import encoding, registry, sgf
from gobang.formats.loss import Loss
from gobang.formats.sgf_file import SgfFile
from gobang.model.board import Move, all_points
from gobang.model.record import Info, Record
from gobang.model.rules import Rule
from tests.helpers import BLACK, WHITE

SEEDS = range(150)
LETTERS = "ab]\\:(;)[é誠許陆遥黑白胜😀"


def words(random):
    return "".join(random.choices(LETTERS, k=random.randint(1, 6)))


def random_record(seed, size=15):
    """Each feature is in about half of the records, so that every format meets some that it can hold whole."""
    random = Random(seed)
    has_passes, has_setup, has_variations, has_texts, has_names = (random.random() < 0.5 for _ in range(5))
    points = random.sample(list(all_points(size)), 30)
    record = Record(size, random.choice([Rule.RENJU, Rule.FREESTYLE]))
    if has_names:
        record.info = Info(words(random), words(random))
    if has_setup:
        record.root.setup.update({points.pop(): random.choice([BLACK, WHITE]) for _ in range(4)})
    nodes = [(record.root, BLACK)]
    for _ in range(random.randint(1, 20)):
        parent, turn = random.choice(nodes) if has_variations and random.random() < 0.3 else nodes[-1]
        passes = has_passes and random.random() < 0.2 and not any(child.passer for child in parent.children)
        node = parent.add_pass(turn) if passes else parent.add(Move(turn, points.pop()))
        if has_texts and random.random() < 0.4:
            node.comment = f"{words(random)}\n{words(random)}"
            node.labels[random.choice(points)] = words(random)
        nodes.append((node, turn.other))
    return record


def main_line(record):
    nodes = [record.root]
    while nodes[-1].children:
        nodes.append(nodes[-1].children[0])
    return nodes


def tree(node, describe):
    return describe(node), [tree(child, describe) for child in node.children]


def turn(node):
    return node.move, node.passer


def everything(node):
    return turn(node), node.setup, node.comment, node.labels


# Each part of a record, after the losses that excuse its absence.
PARTS = [
    (set(), lambda record: record.size),
    (set(), lambda record: [node.move.point for node in main_line(record) if node.move]),
    ({Loss.PASSES, Loss.COLOURS}, lambda record: list(map(turn, main_line(record)))),
    ({Loss.PASSES, Loss.COLOURS, Loss.VARIATIONS}, lambda record: tree(record.root, turn)),
    ({Loss.SETUP}, lambda record: record.root.setup),
    ({Loss.RULE}, lambda record: record.rule),
    ({Loss.NAMES}, lambda record: record.info),
    ({Loss.COMMENTS}, lambda record: [node.comment for node in main_line(record) if node.comment]),
    ({Loss.LABELS}, lambda record: [node.labels for node in main_line(record) if node.labels]),
]


@pytest.mark.parametrize("code_page", ["cp936", "cp1252"])
@pytest.mark.parametrize("extension", registry.WRITABLE)
def test_what_is_not_named_as_lost_comes_back(monkeypatch, extension, code_page):
    monkeypatch.setattr(encoding, "own_code_page", lambda: code_page)
    for seed in SEEDS:
        record = random_record(seed)
        data, losses = registry.write([record], extension)
        (found,) = registry.read(data, "again" + extension)
        for excuses, part in PARTS:
            assert losses & excuses or part(found) == part(record), seed
        if extension == ".sgf" or (extension == ".lib" and Loss.SETUP not in losses):
            assert tree(found.root, everything) == tree(record.root, everything), seed


def as_sgfmill_reads(node):
    colour, point = node.get_move()
    black, white, _ = node.get_setup_stones()
    comment = node.get("C") if node.has_property("C") else ""
    labels = dict(node.get("LB")) if node.has_property("LB") else {}
    return (colour, point, black, white, comment, labels), [as_sgfmill_reads(child) for child in node]


def in_sgfmills_terms(node):
    mover = node.move.colour if node.move else node.passer
    point = node.move.point[::-1] if node.move else None
    black, white = ({each[::-1] for each in node.setup if node.setup[each] is colour} for colour in (BLACK, WHITE))
    labels = {each[::-1]: text for each, text in node.labels.items()}
    return mover and mover.value.lower(), point, black, white, node.comment, labels


@pytest.mark.parametrize("size", [9, 15, 19, 20, 26])
def test_sgfmill_reads_the_same_record(size):
    for seed in SEEDS:
        record = random_record(seed, size)
        game = sgfmill.Sgf_game.from_bytes(sgf.write(record))
        assert as_sgfmill_reads(game.get_root()) == tree(record.root, in_sgfmills_terms), seed
        assert (game.get_size(), game.get_player_name("b") or "") == (size, record.info.black)


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "gb18030", "big5", "shift_jis"])
def test_a_game_takes_anothers_place_and_the_rest_keeps_its_bytes(codec):
    before, after = (f"(;GM[4]CA[{codec}]PB[誠(表)];B[hh](;W[{point}])(;W[aa]))\r\n" for point in ("ii", "jj"))
    data = f"{before}(;GM[4]CA[{codec}]PB[許];B[gg])\r\n{after}".encode(codec)
    head = before.encode(codec)
    tail = data[len(f"{before}(;GM[4]CA[{codec}]PB[許];B[gg])".encode(codec)) :]
    for seed in SEEDS[:40]:
        record = random_record(seed)
        changed = SgfFile(encoding.passages(data)).with_game(1, sgf.write(record))
        assert changed.startswith(head) and changed.endswith(tail), seed
        games = registry.read(changed)
        assert [game.info for game in games] == [Info("誠(表)"), record.info, Info("誠(表)")], seed
        assert tree(games[1].root, everything) == tree(record.root, everything), seed
