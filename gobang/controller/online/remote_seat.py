"""The seat of a player at another PC.

One side, the *leader*, puts both players' actions in order, so that messages which cross cannot make the two boards
differ. The other side, the *follower*, *proposes* one action at a time, and does it when the leader says `done`. Each
side checks every action by its own rules. The follower stores each proposal as a *consent*, so that a resumed game can
hold nothing else of its doing.

The follower's game can be ahead of the leader's: it *concedes* (resigns or loses on time) without waiting, and a killed
leader may have lost a save. Until the leader has caught up, messages act on a *twin* of the match, which stands for the
leader's game. If the two games cannot be made alike, the sides *part*: the link is closed for good.
"""

from __future__ import annotations

from typing import Callable, Iterable, NamedTuple

from gobang.controller.online import words
from gobang.controller.play.seats import Chat, Seat
from gobang.controller.text.messages import describe
from gobang.model.actions import TURN_ACTIONS, Action, Answer, Ask, Flag, OfferKind, Place, Resign
from gobang.model.board import Colour
from gobang.model.game import IllegalMove
from gobang.model.match import Match
from gobang.model.match_state import MatchState
from gobang.model.rules import Ending
from gobang.model.text import printable
from gobang.network import codec, resumption
from gobang.network.addresses import Address
from gobang.network.consents import Consents
from gobang.network.errors import CannotListen, CannotResume, Dropped, NetworkError, Violation
from gobang.network.link import PING_INTERVAL, Link
from gobang.network.messages import MAX_CHAT, Message
from gobang.network.opponent_clock import OpponentClock
from gobang.network.reconnect import CallingReconnector, ListeningReconnector, Reconnector
from gobang.network.resumption import CatchUp, our_colour
from gobang.persistence.resume_keys import ResumeKey
from gobang.persistence.store import Store

DISK_PATIENCE = 3.0  # The most seconds for which a proposal is held back until its consent is on disk.
ANSWER_PATIENCE = 8.0  # Seconds for the leader to answer a proposal or send its state, before the link is dropped.
_SILENCE = 2 * PING_INTERVAL  # A link on which nothing was heard for this many seconds counts as silent.


def reconnector_for(resume_key: ResumeKey, clock: Callable[[], float]) -> Reconnector:
    reconnector_class = ListeningReconnector if resume_key.leads else CallingReconnector
    return reconnector_class(resume_key.secret, Address(resume_key.host, resume_key.port), clock)


def consents_kept_in(store: Store, rows: Iterable[tuple[str, str]] = ()) -> Consents:
    """Return a set of consents that starts with `rows`, and saves every change in the store."""
    return Consents(rows, store.resume_keys.put_consents, lambda: store.is_saving)


class Proposal(NamedTuple):
    """An action that the leader has yet to answer, and the count of changes at which it was sent."""

    action: Action
    at: int


class RemoteSeat(Seat):
    """The seat of a player at another PC.

    It sends our actions to that PC, checks and carries out the opponent's, and reconnects after the link drops.
    """

    def __init__(
        self,
        resume_key: ResumeKey | None,
        link: Link | None,
        clock: Callable[[], float],
        seek: Callable[[ResumeKey, Callable[[], float]], Reconnector] = reconnector_for,
        consents: Consents | None = None,
    ) -> None:
        self.resume_key = resume_key
        self.chat: Chat = Chat(self._send_chat)
        self.ended: NetworkError | None = None if resume_key else CannotResume()
        self.has_left = False  # The opponent said goodbye.
        self.has_parted = False  # The two games differ for good, though nobody need have cheated.
        self.is_stalled = False  # The leader was dropped for not answering, and has answered nothing since.
        self.extra_message = ""  # This is shown until our next action.
        self._leads = bool(resume_key and resume_key.leads)
        self._link = link
        self._clock = clock
        self._seek = seek
        self._consents = consents or Consents()
        self._reconnector: Reconnector | None = None
        self._is_synced = link is not None  # The link is up, and after a drop the leader's state has been exchanged.
        self._changes = 0  # The number of changes to the game since the link was made.
        self._proposal: Proposal | None = None
        self._unsent: Message | None = None  # The proposal's message, while its consent is on its way to the disk.
        self._waiting_since = 0.0  # The time at which the wait for an answer or a state began.
        self._last_heard = 0.0
        self._twin: Match | None = None
        self._reminded_at: int | None = None  # The count of changes at which the leader was told its lost move.
        self._concession_unheard = False  # We have conceded, and the leader's game does not show it yet.
        self._conceded_on_link = False  # We conceded while linked, so the leader's next action merely crossed ours.
        self._their_clock = OpponentClock()
        self._took_other_move = False  # The leader has replaced a lost move, which is allowed once a game.

    @classmethod
    def continued(cls, store: Store, game_id: str, clock: Callable[[], float]) -> RemoteSeat:
        """Return the seat for the opponent in a saved game. It has no link yet, and reconnects when polled."""
        consents = consents_kept_in(store, store.resume_keys.consents(game_id))
        return cls(store.resume_keys.get(game_id), None, clock, consents=consents)

    # What is shown

    @property
    def is_linked(self) -> bool:
        return self._is_synced

    def is_ready(self) -> bool:
        return self._is_synced and not self._proposal and not self._twin

    def is_busy(self, match: Match, colour: Colour) -> bool:
        return not (self.ended or self.has_parted or (self.has_left and match.game.outcome))

    def message_text(self, match: Match) -> str:
        if self.ended:
            return describe(self.ended)
        if self.has_parted:
            return words.games_differ()
        if self.has_left:
            return words.opponent_left(is_game_over=match.game.outcome is not None)
        if not self._is_synced:
            return describe(Dropped())
        if self._twin and not self._concession_unheard:
            return words.leader_is_behind()
        return self.extra_message

    # What we do

    def is_waiting(self, match: Match) -> bool:
        return self._is_synced and not match.game.outcome

    def begin_match(self, store: Store, state: MatchState) -> None:
        if self.resume_key:
            store.resume_keys.put(state.id, self.resume_key)

    def _send_chat(self, text: str) -> str:
        text = printable(text)[:MAX_CHAT].strip()
        if not (text and self._link and self._is_synced):
            return ""
        self._link.send("chat", text=text)
        return text

    def hear(self, match: Match, colour: Colour, action: Action) -> None:
        if not match.allows(colour, action):
            return
        if isinstance(action, (Resign, Flag)) and not (self._leads and self._is_synced):
            self._concede(match, colour, action)
        elif self._link and self.is_ready():
            match.check(action)
            self.extra_message = ""
            if self._leads:
                self._link.send("act", **self._act_message(match, action))
                self._apply(match, colour, action)
            else:
                self._propose(self._link, match, action)

    def end_match(self) -> None:
        """Do nothing, since the link stays open for the next game."""

    def close(self) -> None:
        if self._link:
            self._send_proposal(self._link, at_once=True)
        self._unlink("left")

    def _concede(self, match: Match, colour: Colour, action: Action) -> None:
        """Resign or lose on time at once, so that a game can be given up even if the other PC never answers."""
        if self.is_linked and not self._twin:
            self._twin = match.twin()
            self._conceded_on_link = True
        self._concession_unheard = True
        self.extra_message = ""
        match.act(colour, action)
        if self._link and self._twin and self._conceded_on_link and not self._proposal:
            self._propose(self._link, self._twin, action)

    def _propose(self, link: Link, match: Match, action: Action) -> None:
        self._consents.give(match, action, forget_earlier=not self._twin)
        self._proposal = Proposal(action, self._changes)
        self._waiting_since = self._clock()
        self._unsent = self._act_message(match, action)
        self._send_proposal(link)

    def _send_proposal(self, link: Link, at_once: bool = False) -> None:
        """Send the proposal once its consent is on disk, so that a kill loses neither that nor the save before it."""
        must_wait = self._consents.is_being_written() and self._clock() - self._waiting_since < DISK_PATIENCE
        if self._unsent and (at_once or not must_wait):
            link.send("act", **self._unsent)
            self._unsent = None
            self._waiting_since = self._clock()

    def _act_message(self, match: Match, action: Action) -> Message:
        left = codec.milliseconds_left(match.state, our_colour(match.state))
        return {"at": self._changes, "action": codec.action_text(action), "left": left}

    # What the other side does

    def action(self, match: Match, colour: Colour) -> None:
        """Reconnect if need be, and carry out the messages that have arrived.

        Nothing is returned: this seat acts on the match directly, since the leader's answers complete our actions too.
        """
        try:
            if not self._link and self.is_busy(match, colour):
                self._rejoin(match)
            self._listen(match)
        except Dropped:
            self._drop(match)
        except NetworkError as error:
            self._unlink("rules")
            self.ended = error

    def _listen(self, match: Match) -> None:
        while self._link and not match.successor:
            link = self._link
            self._send_proposal(link)
            if self._twin:
                self._catch_up(link, self._twin, match)
            message = link.receive() if self._link else None
            if link.heard != self._last_heard:
                self._last_heard = link.heard
                self._their_clock.heard()
            if self._is_out_of_time(match, message or {}):
                self._end_on_time(match)
            elif message:
                self.updates += 1
                self._take(link, message, match)
            else:
                break
        if match.successor:
            self._their_clock = OpponentClock()
            self._took_other_move = False
        awaiting = self._link and (self._proposal or not self._is_synced)
        if awaiting and self._clock() - self._waiting_since > ANSWER_PATIENCE:
            self.is_stalled = not self._is_silent()
            raise Dropped

    def _take(self, link: Link, message: Message, match: Match) -> None:
        kind = message["type"]
        if kind == "bye" and message["reason"] in ("left", "rules"):
            # A peer that thinks we broke the rules has broken none itself.
            self.has_left = True
            self.has_parted = message["parted"] or message["reason"] == "rules"
            raise Dropped
        if kind == "state" and not self._is_synced:
            self._take_state(message, match)
        elif kind == "chat" and self._is_synced:
            self.chat.hear(message["text"])
        elif kind == "act" and self._is_synced:
            self._take_action(link, message, self._twin or match)
        elif kind in ("done", "skipped") and self._proposal and not self._unsent:
            self._take_answer(self._proposal, kind == "done", self._twin or match)
        else:
            raise Violation(kind)

    def _take_action(self, link: Link, message: Message, match: Match) -> None:
        them = our_colour(match.state).other
        clocks = match.state.clocks
        action = codec.action_from(message["action"], match)
        is_current = message["at"] == self._changes
        # A proposal may have crossed one of our actions. A resignation holds whatever it crossed.
        fits = action is not None and (is_current or isinstance(action, Resign)) and match.allows(them, action)
        if self._leads and not fits and not (is_current and isinstance(action, Place)):
            link.send("skipped")
            return
        if action is None or not fits:
            raise Violation("out of turn")
        if clocks:
            self._their_clock.take_report(clocks, them, message["left"] / 1000, isinstance(action, TURN_ACTIONS))
        self._apply(match, them, action)
        if self._leads:
            link.send("done")

    def _take_answer(self, proposal: Proposal, done: bool, match: Match) -> None:
        action = proposal.action
        crossed = proposal.at != self._changes
        self._proposal = None
        self.is_stalled = False
        if done and crossed and not isinstance(action, Resign):
            raise Violation("done in another position")
        if done:
            self._apply(match, our_colour(match.state), action)
        elif not crossed and not isinstance(action, (Ask, Answer)):
            raise Violation("skipped for no reason")
        else:
            self._consents.withdraw(match.state, action)
            if isinstance(action, Ask):
                self.extra_message = words.offer_lapsed(action.kind)

    def _apply(self, match: Match, colour: Colour, action: Action) -> None:
        if not match.allows(colour, action):
            raise Violation("out of turn")
        us = our_colour(match.state)
        offer = match.offer
        changes = match.changes
        steps = match.state.steps()
        try:
            match.act(colour, action)
        except IllegalMove as error:
            raise Violation("illegal move") from error
        self._changes += match.changes - changes
        if offer and offer.asker is us and not match.offer:
            answered = isinstance(action, (Answer, Ask))
            if match.refused or not answered:
                self._consents.withdraw(match.state, Ask(offer.kind))
            if colour is not us and not answered:
                self.extra_message = words.offer_lapsed(offer.kind)
        if not self._leads and len(match.state.steps()) < len(steps):
            self._consents.note_take_back(match.state, steps)

    # Their time

    def count_time(self, match: Match, seconds: float) -> None:
        """Charge the opponent for their turn, and for the time that our proposal waits for an answer.

        Otherwise the leader could think for free while it keeps us waiting.
        """
        them = our_colour(match.state).other
        clocks = match.state.clocks
        counts = self._is_synced and not self._twin and match.is_under_way
        if clocks and counts and (match.mover is them or (self._proposal and not self._unsent)):
            self._their_clock.count(clocks, them, seconds, running=match.mover is them)

    def _is_out_of_time(self, match: Match, message: Message) -> bool:
        """Return whether the opponent's time is out.

        Call this before acting on `message`, so that a late move does not count.
        """
        them = our_colour(match.state).other
        clocks = match.state.clocks
        if not clocks or not self._is_synced or self._twin or match.mover is not them:
            return False
        if message.get("action") in ("resign", "flag"):
            return False
        return self._their_clock.is_out(clocks, them, reports_none=message.get("left") == 0)

    def _end_on_time(self, match: Match) -> None:
        """End the game because the opponent's time is out.

        No message can say this. A leader therefore drops the link and tells it in its next state, and a follower parts.
        """
        match.act(our_colour(match.state).other, Flag())
        if self._leads:
            raise Dropped
        self._part()

    # Drops, and finding each other again

    def _is_silent(self) -> bool:
        return self._link is not None and self._clock() - self._link.heard > _SILENCE

    def _drop(self, match: Match) -> None:
        us = our_colour(match.state)
        offer = match.offer
        if match.state.clocks and self._is_silent():
            self._their_clock.forgive_silence(match.state.clocks, us.other)
        if self._proposal and isinstance(self._proposal.action, Ask):
            self.extra_message = words.offer_lapsed(self._proposal.action.kind)
        elif offer and offer.asker is us:
            self.extra_message = words.offer_lapsed(offer.kind)
        self._unlink()

    def _part(self) -> None:
        if self._link:
            self._link.close("left", parted=True)
        self._unlink()
        self.has_parted = True

    def _unlink(self, reason: str = "") -> None:
        if self._link:
            self._link.close(reason)
        if self._reconnector:
            self._reconnector.close()
        self._link = None
        self._reconnector = None
        self._proposal = None
        self._unsent = None
        self._twin = None
        self._reminded_at = None
        self._is_synced = False
        self._conceded_on_link = False
        self.updates += 1

    def _rejoin(self, match: Match) -> None:
        try:
            if self.resume_key:
                self._reconnector = self._reconnector or self._seek(self.resume_key, self._clock)
        except CannotListen:
            return  # Whatever holds the port may let go of it.
        link = self._reconnector.link() if self._reconnector else None
        if link:
            self._unlink()
            self._link = link
            self.has_left = False
            self._changes = 0
            self._waiting_since = self._clock()
            match.forget_offers()
            if self._leads:
                link.send("state", **codec.state_of(match.state, our_colour(match.state).other))
                self._is_synced = True

    def _take_state(self, message: Message, match: Match) -> None:
        leaders_game = resumption.judge(message, match.state, self._consents)
        if not leaders_game:
            self._part()
            return
        theirs = leaders_game.game
        ours = match.state
        self._is_synced = True
        drawn = theirs.game.outcome and theirs.game.outcome.ending is Ending.AGREEMENT
        if theirs.id != ours.id or drawn or len(theirs.steps()) < len(ours.steps()):
            self.extra_message = ""  # Our offer was accepted after all.
        if theirs.id != ours.id:
            match.successor = theirs
        elif leaders_game.follows:
            self._adopt_twin(Match(theirs), match)
        else:
            self._twin = Match(theirs)
            self._consents.note_leader(ours, behind=True)
            self._consents.withdraw_all_in(ours)
        if not match.successor:
            self._consents.withdraw_all_in(theirs)

    def _catch_up(self, link: Link, twin: Match, match: Match) -> None:
        """Take the next step towards making the leader's game, `twin`, the same as ours."""
        remedy = resumption.remedy(twin, match.state)
        if remedy is CatchUp.ALIKE:
            twin.state.clocks = match.state.copy().clocks  # A move made twice earns its increment once.
            self._adopt_twin(twin, match)
        elif remedy is CatchUp.TAKE or self._has_heard_concession(twin, match):
            self._adopt_twin(twin, match)
        elif remedy is CatchUp.TAKE_OTHER_MOVE and not self._took_other_move:
            self._took_other_move = True
            self.extra_message = words.leader_moved_differently()
            self._adopt_twin(twin, match)
        elif remedy is CatchUp.CONCEDED:
            match.act(our_colour(match.state).other, Resign())
            self._part()
        elif remedy in (CatchUp.PART, CatchUp.TAKE_OTHER_MOVE):
            self._part()
        elif not self._proposal:
            self._remind_of_lost_move(twin, match)
            self._propose_again(link, twin, None if isinstance(remedy, CatchUp) else remedy)

    def _remind_of_lost_move(self, twin: Match, match: Match) -> None:
        """Tell the opponent by chat which of their moves their PC lost.

        The opponent has no other way to learn of the loss, and nobody else may play the move again.
        """
        done = len(twin.state.steps())
        steps = match.state.steps()
        is_their_turn = twin.mover is our_colour(twin.state).other
        lost = steps[done].action if is_their_turn and done < len(steps) else None
        if isinstance(lost, Place) and self._reminded_at != self._changes:
            self._reminded_at = self._changes
            self.chat.say(words.lost_move_reminder(lost.point))

    def _propose_again(self, link: Link, twin: Match, action: Action | None) -> None:
        """Propose `action`, the next of our actions that the leader lacks, or else answer the leader's open offer."""
        us = our_colour(twin.state)
        offer = twin.offer
        if action and twin.allows(us, action):
            self._propose(link, twin, action)
        elif offer and offer.asker is not us:
            # Nobody here sees this offer. Only a draw that we had agreed is accepted.
            self._propose(link, twin, Answer(offer, offer.kind is OfferKind.DRAW and action == Ask(offer.kind)))
        elif action and not offer:  # The leader has refused what it once accepted.
            self._part()

    def _has_heard_concession(self, twin: Match, match: Match) -> bool:
        """Return whether the leader's game has ended as ours has, or by an action that crossed our concession."""
        if not self._concession_unheard or not twin.game.outcome:
            return False
        if self._conceded_on_link:
            return True
        swapped = twin.state.seats != match.state.seats
        ours = match.game.outcome
        theirs = twin.game.outcome
        return ours is not None and ours.ending is theirs.ending and (ours.winner is theirs.winner) != swapped

    def _adopt_twin(self, twin: Match, match: Match) -> None:
        match.become(twin)
        self._twin = None
        self._concession_unheard = False
        self._conceded_on_link = False
        self._consents.note_leader(match.state, behind=False)
        self.updates += 1
