"""The positions of a game as a chain, along which values are backed up from the end.

The value of a move that was played comes from the rest of the game: it is what the opponent's best reply leaves, be
that the reply that was played or its alternative. So a win that is proved late in a game shows early too.
"""

from __future__ import annotations

from gobang.engine.coach.analyst import Analyst
from gobang.engine.coach.knowledge import KNOWLEDGE, Opinion, value_of_move
from gobang.engine.coach.lines import chance_of
from gobang.engine.core.constants import LOSS_IN_ONE, WIN_IN_ONE
from gobang.engine.core.values import WIN
from gobang.model.board import Point
from gobang.model.snapshot import Snapshot

MAKES_FIVE = WIN - WIN_IN_ONE
LOSES_AT_ONCE = LOSS_IN_ONE - WIN
DRAWN = 0
_UNSEARCHED = Opinion(None, DRAWN)


class Choice:
    """A position, with the value of the move that was played there and of its alternative, the best other move.

    At the end of a chain nothing was played, and the alternative is simply the best move.
    """

    def __init__(self, position: Snapshot, played: Point | None = None, value: int = LOSES_AT_ONCE) -> None:
        self.position = position
        self.played = Opinion(played, value)  # The point is None for a pass.
        self.alternative = _UNSEARCHED
        self.following: Choice | None = None  # The opponent's choice, unless the turn's value is certain without it.
        self.dependent: Choice | None = None  # The choice whose value may change with this one's.
        self._without_hindsight: Choice | None = None

    @property
    def best(self) -> Opinion:
        return self.played if self.played.value > self.alternative.value else self.alternative

    @property
    def given_away(self) -> float:
        """The chance of winning that the move played lost, compared with its alternative. It may be negative."""
        return chance_of(self.alternative.value) - chance_of(self.played.value)

    def lead_to(self, following: Choice) -> None:
        self.following = following
        following.dependent = self

    def without_hindsight(self) -> Choice:
        """Return a choice in the same position that knows nothing of how the game went on."""
        if not self._without_hindsight:
            self._without_hindsight = Choice(self.position)
            self._without_hindsight.alternative = KNOWLEDGE.alternative(self.position, None) or _UNSEARCHED
            self._without_hindsight.dependent = self
        return self._without_hindsight

    def is_searched(self, nodes: int) -> bool:
        """Return whether a search of `nodes` would tell nothing new about the alternative."""
        return self.alternative.is_proved or self.alternative.nodes >= nodes

    def source_of_value(self) -> Choice | None:
        """Return the later choice whose alternative gives the move played its value, or None if the result does."""
        later = self.following
        while later and later.best is later.played:
            later = later.following
        return later

    def search(self, analyst: Analyst, nodes: int) -> None:
        """Search for the alternative, and back up what changes. A search that was stopped changes nothing."""
        analyst.load(self.position.stones, self.position.turn)
        found = analyst.checked_move(nodes, besides=self.played.point)
        if analyst.should_stop():
            return
        if found.point and not found.is_proved and KNOWLEDGE.is_refuted(self.position, found.point):
            found = found._replace(point=None)  # Every move that was tried loses, so there is none to offer.
        self.alternative = found._replace(nodes=nodes)
        KNOWLEDGE.remember_alternative(self.position, self.played.point, self.alternative)
        choice = self
        choice.back_up()
        while choice.dependent and choice.dependent.back_up():
            choice = choice.dependent

    def recall(self, analyst: Analyst) -> None:
        """Take the alternative from what the coach knows. A proof that was found elsewhere overrides an estimate."""
        known = KNOWLEDGE.alternative(self.position, self.played.point) or _UNSEARCHED
        if known.point and not known.is_proved and KNOWLEDGE.is_refuted(self.position, known.point):
            known = _UNSEARCHED
        analyst.load(self.position.stones, self.position.turn)
        proved = analyst.proved_moves()
        wins = [Opinion(point, value) for point, value in proved.items() if value > 0 and point != self.played.point]
        self.alternative = max([known, *wins], key=lambda move: move.value)
        self.back_up()

    def back_up(self) -> bool:
        """Take the value of the move played from the following choice, and return whether any value changed."""
        before = self.played, self.alternative
        if self.following:
            value = value_of_move(self.following.best.value)
            if not self.played.point and self.position.rule.allows_passing:
                value = min(value, DRAWN)  # An opponent who stands worse can pass too, and draw.
            self.played = self.played._replace(value=value)
        self._share_proofs()
        return (self.played, self.alternative) != before

    def _share_proofs(self) -> None:
        """Tell the coach's memory what is proved here, and take from it a proof that this chain lacks."""
        KNOWLEDGE.remember_proof(self.position, self.best)
        proof = KNOWLEDGE.proof(self.position)
        if not proof or self.best.is_proved:
            return
        if proof.lost:
            self.alternative = proof
            if self.played.point:
                self.played = self.played._replace(value=min(self.played.value, proof.value))
        elif proof.point == self.played.point:
            self.played = proof
        else:
            self.alternative = proof
