"""Pairings against brute force, and tie-breaks against published cross tables."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from gobang.model.events.event import BoardResult, Event, System, round_entry
from gobang.model.events.matching import Matching
from gobang.model.events.pairing import next_round
from gobang.model.events.tie_breaks import ranks
from gobang.model.terms import Terms

# These two tables and their figures are from Mario Held's "Exercises in Tie-Breaking", published by FIDE for its
# regulations of 2023. A cell has the result, the colour or F for a forfeit, and the opponent.
SWISS = """
    +W9  =B13 =W2  +B15 =W4
    +B10 +W7  =B1  +W16 =B3
    =W11 +B6  +W8  =B4  =W2
    +B12 =BYE +W13 =W3  =B1
    -W13 -B15 +W11 =B7  +W10
    -B14 -W3  +BYE +W10 +B8
    +W15 -B2  -B16 =W5  -B11
    =B16 +W14 -B3  +W13 -W6
    -B1  -W10 =BYE -F11 +BYE
    -W2  +B9  -W15 -B6  -B5
    =B3  -W16 -B5  +F9  +W7
    -W4  +BYE +F14 --   --
    +B5  =W1  -B4  -B8  -W14
    +W6  -B8  -F12 --   +B13
    -B7  +W5  +B10 -W1  -B16
    =W8  +B11 +W7  -B2  +W15
"""
BUCHHOLZ = "12.5 13 15.5 15 8.5 12 14.5 13.5 9 13 13.5 11.5 14 11 12 12.5"
SONNEBORN_BERGER = "8 9.5 10.5 9.75 4.25 6.5 3.25 5.25 2.25 1.5 5.75 4 4.25 4.5 3.5 7.25"
ROUND_ROBIN = """
    =W5 +W2 +B3 -W4 +B6
    +W6 -B1 +W5 =W3 +B4
    +W4 +B6 -W1 =B2 +W5
    -B3 -B5 =W6 +B1 -W2
    =B1 +W4 -B2 -F6 -B3
    -B2 -W3 =B4 +F5 -W1
"""
PLAYED = {"+": "1-0", "=": "=", "-": "0-1"}


def event_of(count, system=System.SWISS):
    return Event("Cup", system, Terms(), [f"enter key{number} P{number}" for number in range(count)])


def published(table, system):
    rows = [line.split() for line in table.strip().splitlines()]
    event = event_of(len(rows), system)
    for number, cells in enumerate(zip(*rows)):
        boards = {}
        for player, cell in enumerate(cells):
            if cell[1:] == "BYE":
                boards[str(player)] = PLAYED[cell[0]]
            elif cell[1] == "W" or cell[:2] == "+F":
                boards[f"{player}:{int(cell[2:]) - 1}"] = "+-" if cell[1] == "F" else PLAYED[cell[0]]
        event.apply(" ".join(["round", *boards]))
        for board, result in enumerate(boards.values()):
            event.apply(f"result {number} {board} {result}")
    return sorted(ranks(event), key=lambda rank: rank.player)


def play_a_round(event, random, results=("1-0", "0-1", "1-0", "0-1", "=", "+-")):
    pairings = next_round(event)
    if pairings:
        event.apply(round_entry(pairings))
        for board, pairing in enumerate(event.rounds[-1]):
            if not pairing.result:
                event.apply(f"result {len(event.rounds) - 1} {board} {random.choice(results)}")
    return pairings


def test_the_tie_breaks_of_a_published_swiss():
    table = published(SWISS, System.SWISS)
    assert " ".join(f"{rank.buchholz:g}" for rank in table) == BUCHHOLZ
    assert " ".join(f"{rank.sonneborn_berger:g}" for rank in table) == SONNEBORN_BERGER


def test_the_tie_breaks_of_a_published_round_robin():
    table = published(ROUND_ROBIN, System.ROUND_ROBIN)
    assert [rank.sonneborn_berger for rank in table] == [9.25, 6.25, 6.25, 4.25, 3.25, 2.25]
    assert [rank.place for rank in table] == [1, 2, 2, 6, 5, 4]


def all_pairings(players, met):
    """Yield every way to pair all these players with somebody new."""
    if not players:
        yield []
        return
    first, *others = players
    for other in others:
        if other not in met[first]:
            for rest in all_pairings([each for each in others if each != other], met):
                yield [(first, other), *rest]


def faults(boards, bye, colours, byes):
    """Return how bad a round is: the earlier byes of who sits out, and then 0 to 2 for the worst colours."""
    worst = 0
    for player, colour in [pair for board in boards for pair in zip(board, (1, -1))]:
        before = sum(colours[player])
        imbalance = abs(before + colour) if abs(before + colour) > abs(before) else 0
        worst = max(worst, 2 if colours[player][-2:] == [colour, colour] else min(2, imbalance - 1))
    return byes[bye], worst


@pytest.mark.parametrize("seed", range(150))
def test_a_swiss_round_is_as_fair_as_any_that_brute_force_finds(seed):
    random = Random(seed)
    event = event_of(random.randint(2, 8))
    while True:
        if random.random() < 0.15 and len(event.names) < 9:
            event.apply(f"enter key{len(event.names)} Late")
        if random.random() < 0.2:
            event.apply(f"{random.choice(['withdraw', 'return'])} {random.randrange(len(event.names))}")
        outings = {player: list(filter(None, rounds)) for player, rounds in event.outings().items()}
        met = {player: {each.opponent for each in rounds} for player, rounds in outings.items()}
        byes = Counter(player for player, rounds in outings.items() for each in rounds if each.opponent is None)
        colours = {
            player: [1 if each.is_black else -1 for each in rounds if each.is_at_a_board]
            for player, rounds in outings.items()
        }
        present = event.present
        possible = [
            faults(boards, bye, colours, byes)
            for bye in (present if len(present) % 2 else [None])
            for pairs in all_pairings([each for each in present if each != bye], met)
            for boards in product(*((pair, pair[::-1]) for pair in pairs))
            if pairs
        ]
        pairings = play_a_round(event, random)
        if not pairings:
            assert not possible
            return
        boards = [pairing[:2] for pairing in pairings if pairing.white is not None]
        bye = next((pairing.black for pairing in pairings if pairing.white is None), None)
        assert sorted(each for pairing in pairings for each in pairing[:2] if each is not None) == present
        assert not any(white in met[black] for black, white in boards)
        assert faults(boards, bye, colours, byes) == min(possible)


def test_a_swiss_pairs_equal_points_and_gives_the_bye_to_the_last():
    event = event_of(17)
    for _ in range(2):
        play_a_round(event, Random(1), ["1-0", "0-1"])
    points = {rank.player: rank.points for rank in ranks(event)}
    *boards, bye = next_round(event)
    assert points[bye.black] == 0
    assert sum(points[black] != points[white] for black, white, *_ in boards) <= 2
    assert points[boards[0].black] == points[boards[0].white] == 2


@pytest.mark.parametrize("seed", range(200))
def test_a_matching_is_as_large_as_brute_force_finds(seed):
    random = Random(seed)
    players = range(random.randint(2, 10))
    pairs = [pair for pair in combinations(players, 2) if random.random() < 0.3]

    def largest(left):
        return max(
            (1 + largest([each for each in left[index:] if not {*pair} & {*each}]) for index, pair in enumerate(left)),
            default=0,
        )

    partners = Matching(
        {one: [other for other in players if tuple(sorted((one, other))) in pairs] for one in players}
    ).partners
    assert all(partners[other] == one and tuple(sorted((one, other))) in pairs for one, other in partners.items())
    assert len(partners) == 2 * largest(pairs)


def test_a_round_robin_of_six_is_the_berger_table():
    event = event_of(6, System.ROUND_ROBIN)
    rounds = [play_a_round(event, Random(1)) for _ in range(6)]
    texts = [" ".join(f"{black + 1}-{white + 1}" for black, white, *_ in pairings) for pairings in rounds]
    assert texts == ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1", ""]


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 11, 20])
@pytest.mark.parametrize("is_one_late", [False, True])
def test_in_a_round_robin_all_meet_once(count, is_one_late):
    event = event_of(count, System.ROUND_ROBIN)
    while play_a_round(event, Random(1), ["1-0"]):
        if is_one_late and len(event.rounds) == 1:
            event.apply("enter key Late")
    games = [pairing[:2] for pairings in event.rounds for pairing in pairings if pairing.white is not None]
    assert sorted(map(tuple, map(sorted, games))) == list(combinations(range(len(event.names)), 2))
    balances = [
        sum(1 if player == black else -1 for black, white in games if player in (black, white))
        for player in range(count)
    ]
    assert is_one_late or max(map(abs, balances)) <= 1


def test_who_withdraws_from_a_round_robin_loses_the_rest_by_forfeit():
    event = event_of(4, System.ROUND_ROBIN)
    play_a_round(event, Random(1), ["1-0"])
    event.apply("withdraw 0")
    play_a_round(event, Random(1), ["1-0"])
    assert event.rounds[1][1] == (0, 1, BoardResult.WHITE_BY_FORFEIT, "")


@pytest.mark.parametrize(
    "entry",
    [
        "enter key0 Ann",
        "enter key",
        "withdraw 9",
        "round",
        "round 0:0",
        "result 1 0 1-0",
        "result 0 0 2-0",
        "game 0 0 ../x",
    ],
)
def test_an_entry_that_does_not_fit_is_refused(entry):
    event = event_of(2)
    event.apply("round 0:1")
    with pytest.raises(ValueError):
        event.apply(entry)


def test_a_latecomer_gets_a_game_and_not_the_bye():
    event = event_of(4)
    play_a_round(event, Random(1), ["1-0"])
    event.apply("enter key Late")
    assert next_round(event)[-1].black != 4


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (6, 5), (8, 6)])
def test_a_small_swiss_does_not_run_out_of_opponents_early(count, rounds):
    for seed in range(50):
        event, random = event_of(count), Random(seed)
        assert all(play_a_round(event, random, ["1-0", "0-1", "="]) for _ in range(rounds)), seed
