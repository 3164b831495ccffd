"""Each opening rule against a naive referee, which is written from the rule books and shares no code with it."""

from itertools import product
from random import Random

import pytest

from gobang.formats import sgf
from gobang.model.actions import Answer, Ask, OfferKind, Pass, action_of
from gobang.model.board import Point
from gobang.model.clocks import TimeControl
from gobang.model.game import CannotPass, Game, IllegalMove
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import FREE, OPENING_RULES
from gobang.model.opening_rules.turns import SameShape
from gobang.model.ranking import Unranked, why_unranked
from gobang.model.record import Info
from gobang.model.rules import Ending, Rule
from gobang.model.terms import Terms
from gobang.persistence.saved_game import from_record, to_record
from tests.helpers import BLACK, WHITE, points
from tools.stress.random_play import random_match

SIZE = 11
CELLS = list(product(range(SIZE), repeat=2))
WORDS = [*(str(Point(*cell)) for cell in CELLS), "B", "W", "two", "pass", *map(str, range(12))]
# A and B are the players, and X and O whoever has Black and White then. A digit is a stone's square, 0 for none.
BOOKS = {
    "swap": "A0 Bswap",
    "swap2": "A0 A0 A0 Bswap2",
    "chinese": "A1 A3 A5 Acount10 Bswap O0 Xoffer",
    "soosyrv8": "A1 A3 A5 Bswap O0 Ocount8 Xswap Xoffer",
    "taraguchi10": "A1 Oswap O3 Xswap X5 Oswap O7 Xten",
}
MATRICES = [m for m in product((-1, 0, 1), repeat=4) if abs(m[0] * m[3] - m[1] * m[2]) == 1 and m.count(0) == 2]


class Referee:
    def __init__(self, name):
        self.todo, self.black, self.stones, self.offers, self.count = BOOKS[name].split(), "A", [], [], 0

    def who(self):
        white = "B" if self.black == "A" else "A"
        return {"X": self.black, "O": white}.get(self.todo[0][0], self.todo[0][0])

    def clashes(self, one, other):
        coloured = {(cell, index % 2) for index, cell in enumerate(self.stones)}
        for a, b, c, d in MATRICES:
            dx, dy = other[0] - a * one[0] - b * one[1], other[1] - c * one[0] - d * one[1]
            if {((a * x + b * y + dx, c * x + d * y + dy), colour) for (x, y), colour in coloured} == coloured:
                return True
        return False

    def allowed(self):
        task, cells = self.todo[0][1:], [cell for cell in CELLS if cell not in self.stones]
        if task.startswith("count"):
            return {str(number + 1) for number in range(int(task[5:]))}
        if task in ("swap", "swap2", "ten"):
            return {"B", "W", {"swap": "B", "swap2": "two", "ten": "10"}[task]}
        if task == "offer":
            cells = [cell for cell in cells if not any(self.clashes(offer, cell) for offer in self.offers)]
        elif task == "pick":
            cells = self.offers
        elif task != "0":
            cells = [(x, y) for x, y in cells if 2 * max(abs(x - 5), abs(y - 5)) < int(task)]
        return {str(Point(*cell)) for cell in cells}

    def take(self, word):
        who, task = self.who(), self.todo.pop(0)[1:]
        if word in ("B", "W"):
            self.black = who if word == "B" else "AB".replace(who, "")
            self.todo += ["X9", "Oswap"] if task == "ten" else []
        elif word == "two":
            self.todo += ["B0", "B0", "Aswap"]
        elif word.isdecimal():
            self.count = int(word)
            self.todo += ["Xoffer"] if task == "ten" else []
        elif task == "offer":
            self.offers.append(tuple(Point.parse(word)))
            self.todo.append("Xoffer" if len(self.offers) < self.count else "Opick")
        else:
            self.stones.append(tuple(Point.parse(word)))


def begin(name, words="", size=15):
    match = Match(MatchState.new(Terms(size, Rule.RENJU, None, OPENING_RULES[name]), Info("A", "B")))
    for word in words.split():
        match.act(match.mover, action_of(word))
    return match


def accepts(match, colour, word):
    try:
        match.check(action_of(word))
    except IllegalMove:
        return False
    return match.allows(colour, action_of(word))


def facts(state):
    return state.steps(), state.info[:2], state.opening, state.game.stones, state.game.turn, state.game.outcome


def reloaded(state):
    return from_record(sgf.read(sgf.write(to_record(state)))[0])


@pytest.mark.parametrize("name", BOOKS)
def test_a_rule_allows_what_the_referee_allows_and_survives_a_save_at_every_step(name):
    for seed in range(12):
        random, referee, match = Random(seed), Referee(name), begin(name, size=SIZE)
        while referee.todo:
            allowed = referee.allowed()
            assert match.state.info.name(match.mover) == referee.who()
            assert {word for word in WORDS if accepts(match, match.mover, word)} == allowed
            assert not any(accepts(match, match.mover.other, word) for word in allowed)
            near = [word for word in allowed if word[0] in "efg" and word[1:] in "567"]  # Symmetric shapes lie there.
            word = random.choice(sorted(near if near and seed % 2 else allowed))
            referee.take(word)
            match.act(match.mover, action_of(word))
            assert facts(reloaded(match.state)) == facts(match.state)
        assert (match.opening_turn, match.game.points, match.state.info.black) == (None, referee.stones, referee.black)
        assert match.mover is (WHITE if len(referee.stones) % 2 else BLACK)


@pytest.mark.parametrize("name", OPENING_RULES)
def test_a_take_back_at_any_step_restores_the_game_before_the_askers_last_step(name):
    for seed in range(10):
        random, match, history = Random(seed), begin(name, size=9), []
        plan = random_match(OPENING_RULES[name], 9, random, whole=False).state.steps()
        for action in [*(step.action for step in plan), action_of("a1"), Pass(), action_of("a2")]:
            if action.__dict__.get("point") not in match.game.stones:
                history.append((match.state.info.name(match.mover), facts(match.state.copy())))
                match.act(match.mover, action)
        while len(history) > 1:
            player = random.choice(history)[0]
            asker = BLACK if match.state.info.black == player else WHITE
            match.act(asker, Ask(OfferKind.REGRET))
            match.act(asker.other, Answer(match.offer, True))
            while (last := history.pop())[0] != player:
                pass
            assert facts(match.state) == last[1]


@pytest.mark.parametrize("name", BOOKS)
def test_a_restart_and_a_rematch_know_who_opened(name):
    for seed in range(8):
        state = random_match(OPENING_RULES[name], 9, Random(seed)).state
        state.info = Info(*("AB" if state.series.opener is BLACK else "BA"))
        assert (state.restarted().info.black, state.rematch().info.black) == ("A", "B")
        assert state.restarted().opening == OPENING_RULES[name]


def test_offers_clash_across_a_mirror_that_is_no_centre_line():
    match = begin("chinese", "h8 h9 h10 2 W i9 i8")
    with pytest.raises(SameShape) as refusal:
        match.act(BLACK, action_of("i10"))
    assert (str(refusal.value.earlier), match.state.opening.offers) == ("i8", points("i8"))


def test_two_passes_in_a_row_are_a_draw_and_a_save_keeps_every_pass():
    match = begin("free", "h8 pass i8 pass")
    assert (match.mover, [move.colour for move in match.game.moves]) == (BLACK, [BLACK, BLACK])
    assert facts(reloaded(match.state)) == facts(match.state)
    match.act(BLACK, Pass())
    assert reloaded(match.state).game.outcome[:2] == match.game.outcome[:2] == (None, Ending.PASSES)


def test_a_win_after_a_pass_is_not_ranked():
    state = begin("free", "h8 pass i8 a1 j8 a2 k8 a3 l8").state
    assert why_unranked(state, BLACK) is Unranked.PASS


@pytest.mark.parametrize(("rule", "moves"), [(Rule.FREESTYLE, "h8"), (Rule.STANDARD, "h8"), (Rule.RENJU, "")])
def test_where_nobody_may_pass(rule, moves):
    with pytest.raises(CannotPass):
        Game(15, rule, [*points(moves), None])


@pytest.mark.parametrize(
    ("name", "words", "progress"),
    [("swap2", "h8 h9 a1 B", "[swap2][3][chosen]"), ("soosyrv8", "h8 h9 h10 B i9 2 B i8", "[soosyrv8][B][2][B][i8]")],
)
def test_a_save_names_its_version_and_its_opening(name, words, progress):
    text = sgf.write(to_record(begin(name, words).state)).decode()
    assert "GBV[2]" in text and f"GBO{progress}" in text


@pytest.mark.parametrize("version", [1, 2])
def test_swap2_as_earlier_releases_saved_it(version):
    (record,) = sgf.read(f"(;GM[4]SZ[15]GBV[{version}]GBO[3][open];B[hh];W[hg];B[ao])".encode())
    assert from_record(record).opening == begin("swap2", "h8 h9 a1").state.opening


@pytest.mark.parametrize("progress", ["[chinese]", "[chinese][99]", "[chinese][2][zz]", "[chinese][2][W][W][W]"])
def test_a_game_whose_moves_outrun_its_opening_goes_on_freely(progress):
    (record,) = sgf.read(f"(;GM[4]SZ[15]RU[Renju]GBO{progress};B[hh];W[hg];B[hf];W[ig];B[ih])".encode())
    assert from_record(record).opening == FREE


@pytest.mark.parametrize(
    ("name", "words", "turns"),
    [
        ("swap2", "h8 h9 h10", (1, 0)),
        ("swap2", "h8 h9 h10 W a1", (1, 1)),
        ("swap2", "h8 h9 h10 two a1 a2 B", (2, 1)),
        ("swap", "h8 B i9", (2, 1)),
        ("free", "h8 h9 h10", (2, 1)),
    ],
)
def test_the_increment_is_added_once_a_turn(name, words, turns):
    """`turns` counts those of the opener, and those of the other player."""
    match = Match(MatchState.new(Terms(15, Rule.FREESTYLE, TimeControl(60, 5), OPENING_RULES[name]), Info()))
    for word in words.split():
        match.act(match.mover, action_of(word))
    opener, left = match.state.series.opener, match.state.clocks.left
    assert (left[opener], left[opener.other]) == (60 + 5 * turns[0], 60 + 5 * turns[1])
