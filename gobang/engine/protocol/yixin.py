"""The commands that Yixin-Board adds to the protocol, as its main.c sends them and reads their replies."""

from __future__ import annotations

import re
from functools import cached_property, partial
from random import Random
from typing import Collection, Iterable

from gobang.engine.core.engine import SearchResult
from gobang.engine.core.values import DECISIVE
from gobang.engine.players.openings import Opener
from gobang.engine.protocol.limits import LARGEST_TABLE_KIBIBYTES
from gobang.engine.protocol.session import Commands, Refusal, Session
from gobang.engine.protocol.wire import to_text
from gobang.model.actions import Action, Choose, Declare, Place
from gobang.model.board import MAX_SIZE, Colour, Move, Point, symmetries_of
from gobang.model.opening_rules import SWAP2
from gobang.model.opening_rules.gomoku import TWO_MORE, Swap2
from gobang.model.opening_rules.renju import SOOSYRV_MOST_OFFERS, Soosyrv8
from gobang.model.rules import forbidden_points

# The engine has no database and does not store its table. These commands are followed by lines up to DONE,
_REFUSED_BLOCKS = """
    YXQUERYDATABASEONE YXDELETEDATABASEONE YXDELETEDATABASEALL YXSETBESTMOVEDATABASE YXCLEARBESTMOVEDATABASE
    YXEDITLABELDATABASE YXEDITTVDDATABASE YXBLOCKPATH YXBLOCKPATHUNDO
"""
_REFUSED_PATHS = "YXSETDATABASE YXHASHDUMP YXHASHLOAD YXDBTOPOS YXDBTOTXT YXTXTTODB"  # and these by a file's name.
_BLACK, _WHITE = Colour


class YixinSession(Session):
    """A session that also knows Yixin-Board's commands. That program's points are `row,column`."""

    @cached_property
    def _blocked(self) -> set[Point]:
        """The points that the user has told the engine not to play."""
        return set()

    def _commands(self) -> Commands:
        return {
            **super()._commands(),
            **{word: partial(self._refuse_a_block, word) for word in _REFUSED_BLOCKS.split()},
            **{word: partial(self._refuse_a_path, word) for word in _REFUSED_PATHS.split()},
            "YXSHOWINFO": self._introduce,
            "YXBOARD": self._set_board,
            "YXSHOWFORBID": self._forbidden,
            "YXHASHCLEAR": self._clear_the_table,
            "YXSTOP": lambda text: None,  # It has already ended the search before it.
            "YXQUERYDATABASEALL": self._pass_over_a_block,
            "YXBLOCK": lambda text: self._blocked.update(map(self._point, self._until_done())),
            "YXBLOCKUNDO": lambda text: self._blocked.difference_update(map(self._point, self._until_done())),
            "YXBLOCKRESET": lambda text: self._blocked.clear(),
            "YXBLOCKPATHRESET": lambda text: None,
            "YXNBEST": lambda text: self._move(partial(self._best_few, _number(text, 1, MAX_SIZE**2))),
            "YXBALANCEONE": lambda text: self._balance(1, text),
            "YXBALANCETWO": lambda text: self._balance(2, text),
            "YXSWAP2STEP1": lambda text: self._send_stones("SWAP2", self._open(SWAP2, self._points_here(0), 3), 1),
            "YXSWAP2STEP2": self._swap2_after_three,
            "YXSWAP2STEP3": self._swap2_after_five,
            "YXSOOSORVSTEP1": lambda text: self._send_stones("SOOSORV", self._soosyrv(self._checked([], 0), 0, 3), 1),
            "YXSOOSORVSTEP2": self._soosyrv_first_swap,
            "YXSOOSORVSTEP3": self._soosyrv_fourth_move,
            "YXSOOSORVSTEP4": self._soosyrv_second_swap,
            "YXSOOSORVSTEP5": self._soosyrv_offers,
            "YXSOOSORVSTEP6": self._soosyrv_pick,
        }

    def _start(self, text: str) -> str:
        self.limits.is_for_yixin |= bool(re.fullmatch(r"\d+\s+\d+", text))  # No other manager has a space there.
        return super()._start(text)

    def _introduce(self, text: str) -> str:
        self.limits.is_for_yixin = True
        self._send("MESSAGE INFO MAX_THREAD_NUM 1")
        return f"MESSAGE INFO MAX_HASH_SIZE {LARGEST_TABLE_KIBIBYTES.bit_length() - 1}"

    def _clear_the_table(self, text: str) -> None:
        self._engine = None

    def _pass_over_a_block(self, text: str) -> None:
        self._until_done()

    def _refuse_a_block(self, word: str, text: str) -> str:
        self._until_done()
        raise Refusal(f"this engine has no {word}")

    def _refuse_a_path(self, word: str, text: str) -> str:
        next(self._lines, "")
        raise Refusal(f"this engine has no {word}")

    def _forbidden(self, text: str) -> str:
        """Return the forbidden points as Yixin-Board wants them: two digits for each coordinate, and a full stop."""
        turn, moves = self._position()
        fouls = forbidden_points({point: colour for colour, point in moves}, self.size, self.rule, turn)
        digits = "".join(f"{point.x:02}{self.size - 1 - point.y:02}" for point in sorted(fouls))
        return f"FORBID {digits}."

    # Searching

    def _points_left_out(self) -> Collection[Point]:
        """Return the blocked points, unless they are all the moves there are."""
        candidates = {point for _, point in self.engine().candidates()} if self._blocked else set()
        return candidates & self._blocked if candidates - self._blocked else ()

    def _name_of(self, point: Point) -> str:
        if self.limits.is_for_yixin:
            point = Point(self.size - 1 - point.y, self.size - 1 - point.x)
        return str(point)

    def _report(self, thought: SearchResult, prefix: str = "") -> None:
        super()._report(thought, prefix)
        if self.limits.is_for_yixin and not prefix:
            self._send(f"MESSAGE REALTIME BEST {to_text(thought.point, self.size)}")
            self._send(f"MESSAGE REALTIME VAL {thought.value}")
            self._send(f"MESSAGE REALTIME PV {self._line_of(thought)}")

    def _best_few(self, count: int, moves: list[Move], turn: Colour) -> Point:
        """Report the `count` best moves at each depth, with no mirror image of one, and return the best."""
        engine = self.engine()
        engine.load(moves, turn)
        mirrors = symmetries_of({point: colour for colour, point in moves}, self.size)
        candidates = {point for _, point in engine.candidates()}
        nodes_left = self.limits.nodes
        best = engine.think(1, without=self._points_left_out())
        for depth in range(1, self.limits.depth + 1):
            taken = set(self._points_left_out())
            found: list[SearchResult] = []
            while len(found) < count and candidates - taken:
                found.append(engine.think(nodes_left, self._should_stop, depth, hasty=True, without=taken))
                nodes_left -= found[-1].nodes
                if nodes_left <= 0 or self._should_stop():
                    return best.point
                taken |= {found[-1].point.transformed(mirror, self.size) for mirror in mirrors}
            found.sort(key=lambda thought: -thought.value)
            for rank, thought in enumerate(found, 1):
                self._report(thought, f"({rank}) ")
            best = found[0] if found else best
            self._send(f"MESSAGE REALTIME BEST {to_text(best.point, self.size)}")
            if all(abs(thought.value) > DECISIVE for thought in found):
                break
        return best.point

    def _balance(self, count: int, text: str) -> None:
        """Play one stone or two, after which the player who is to move now leads by the value in `text`."""
        lead = _number(text or "0", -DECISIVE, DECISIVE)
        blacks_lead = lead if self._position()[0] is _BLACK else -lead

        def evenest(moves: list[Move], turn: Colour) -> Point:
            self.engine().load(moves, turn)
            opener = Opener(self.engine(), moves, Random(), self._should_stop)
            return opener.balancing_move(blacks_lead, self._points_left_out())

        for index in range(count):
            if index:  # The other side plays the second stone.
                self._stones = {point: not is_own for point, is_own in self._stones.items()}
            self._send(self._move(evenest))

    # Opening rules

    def _points_here(self, count: int) -> list[Point]:
        """Return the first stones of a new game, or those that YXBOARD has set."""
        return self._checked(list(self._stones) if count else [], count)

    def _numbers_of(self, action: Action) -> str:
        assert isinstance(action, Place)
        return to_text(action.point, self.size).replace(",", " ")

    def _send_stones(self, opening: str, actions: Iterable[Action], first: int) -> None:
        for number, action in enumerate(actions, first):
            self._send(f"MESSAGE {opening} MOVE{number} {self._numbers_of(action)}")

    def _swap2_after_three(self, text: str) -> str | None:
        points = self._points_here(3)
        rule = Swap2(map(Place, points))
        (choice,) = self._open(rule, points, 1)
        if choice != TWO_MORE:
            return f"MESSAGE SWAP2 SWAP1 {_yes_if(choice, _BLACK)}"
        self._send_stones("SWAP2", self._open(rule.after(choice), points, 2), 4)
        return None

    def _swap2_after_five(self, text: str) -> str:
        points = self._points_here(5)
        rule = Swap2([*map(Place, points[:3]), TWO_MORE, *map(Place, points[3:])])
        return f"MESSAGE SWAP2 SWAP2 {_yes_if(self._open(rule, points, 1)[0], _BLACK)}"

    def _soosyrv(self, points: list[Point], done: int, count: int, offers: int = 1) -> list[Action]:
        """Return the engine's next `count` actions after the first `done` of an opening without swaps."""
        stones = list(map(Place, points))
        actions: list[Action] = [
            *stones[:3],
            Choose(_WHITE),
            *stones[3:4],
            Declare(offers),
            Choose(_BLACK),
            *stones[4:],
        ]
        return self._open(Soosyrv8(actions[:done]), points[:4], count)

    def _soosyrv_first_swap(self, text: str) -> str:
        (choice,) = self._soosyrv(self._opening_points(3), 3, 1)
        return f"MESSAGE SOOSORV SWAP1 {_yes_if(choice, _BLACK)}"

    def _soosyrv_fourth_move(self, text: str) -> str:
        stone, declaration = self._soosyrv(self._opening_points(3), 4, 2)
        assert isinstance(declaration, Declare)
        return f"MESSAGE SOOSORV MOVE4 {self._numbers_of(stone)} {declaration.count}"

    def _soosyrv_second_swap(self, text: str) -> str:
        (choice,) = self._soosyrv(self._opening_points(4), 6, 1, _number(text, 1, SOOSYRV_MOST_OFFERS))
        return f"MESSAGE SOOSORV SWAP2 {_yes_if(choice, _WHITE)}"

    def _soosyrv_offers(self, text: str) -> str:
        points = self._opening_points(4)
        count = _number(text, 1, SOOSYRV_MOST_OFFERS)
        offers = self._soosyrv(points, 7, count, count)
        self._send("MESSAGE SOOSORV MOVE5 REFRESH")
        for offer in offers:
            self._send(f"MESSAGE SOOSORV MOVE5 {self._numbers_of(offer)}")
        return "MESSAGE SOOSORV MOVE5 DONE"

    def _soosyrv_pick(self, text: str) -> str:
        points = self._opening_points(*range(5, 5 + SOOSYRV_MOST_OFFERS))
        count = len(points) - 4
        (pick,) = self._soosyrv(points, 7 + count, 1, count) if count > 1 else [Place(points[4])]
        return f"MESSAGE SOOSORV MOVE5C {self._numbers_of(pick)}"


def _yes_if(choice: Action, colour: Colour) -> str:
    return "YES" if choice == Choose(colour) else "NO"


def _number(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise Refusal(f"the number must be {least} to {most}")
    return int(text)
