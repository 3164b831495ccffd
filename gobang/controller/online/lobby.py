"""The Network screen: see the other players, call one, or answer a call."""

from __future__ import annotations

import os
from typing import Any, Mapping, Sequence

from gobang.controller.online.remote_seat import RemoteSeat, consents_kept_in
from gobang.controller.play.activity import Play
from gobang.controller.play.new_game import CLOCKS, SIZES
from gobang.controller.players.roster import choose_player, with_current_names
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.background import POLL_INTERVAL
from gobang.controller.shell.handler import DISABLED, Handler, Handlers
from gobang.controller.text import opening_rules, wording
from gobang.controller.text.messages import describe
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import FREE, OPENING_RULES
from gobang.model.record import Info
from gobang.model.rules import Rule
from gobang.model.seats import PERSON, REMOTE
from gobang.model.terms import Terms
from gobang.model.text import clean_name
from gobang.network.addresses import Address, own_interfaces, typed_address
from gobang.network.discovery import Peer
from gobang.network.errors import NetworkError, OldVersion
from gobang.network.handshake import Agreement, Handshake, Invitation
from gobang.persistence.resume_keys import ResumeKey

_IDLE_POLL_INTERVAL = 3 * POLL_INTERVAL  # Seconds between two polls while the user is not calling anybody.
_CHOICES: dict[str, Sequence[Any]] = {
    "rule": list(Rule),
    "size": SIZES,
    "clock": CLOCKS,
    "opening": list(OPENING_RULES.values()),
}


def host(app: App, address: str, terms: Terms) -> None:
    """Open the lobby, listening for a call at this address."""
    lobby = Lobby(app, typed_address(address, listening=True))
    lobby.terms = terms
    app.start(lobby)


def join(app: App, address: str, terms: Terms) -> None:
    """Open the lobby without listening, and call this address with these terms."""
    lobby = Lobby(app, typed_address(address), listen=False)
    lobby.terms = terms
    lobby.address = address
    app.start(lobby)
    lobby.call()


def _describe_terms(terms: Terms) -> str:
    clock = wording.clock(terms.clock) if terms.clock else ""
    opening = "" if terms.opening == FREE else opening_rules.name(terms.opening)
    return wording.joined(wording.terms(terms.size, terms.rule), clock, opening)


class Lobby(Activity):
    """The activity in which two players find each other on the network, agree on terms and start their game."""

    screen = "lobby"
    help_topic = "network"

    def __init__(self, app: App, host: Address | None = None, listen: bool = True) -> None:
        """Open the lobby, and listen for calls unless `listen` is false.

        It listens on `host`, or without one on the usual port or any free one. Raises CannotListen if that fails.
        """
        super().__init__()
        self.app = app
        settings = with_current_names(app)
        usual = typed_address(os.environ.get("GOBANG_LISTEN") or str(Address("").port), listening=True)
        listen_at = host or usual
        self.handshake = Handshake(listen_at if listen else None, app.clock, other_port=not host)
        self.handshake.name = settings.player_name
        self.terms = Terms(settings.size, Rule(settings.rule))
        self.caller_starts = True
        self.address = settings.last_address  # The address to call, as the user typed it.
        self.failure: NetworkError | None = None
        self._shown: object = None

    @property
    def own_name(self) -> str:
        return self.handshake.name

    @property
    def peers(self) -> list[Peer]:
        """The other players whose Network screen is open on this network."""
        return self.handshake.peers

    def own_addresses(self) -> list[str]:
        acceptor = self.handshake.acceptor
        if not acceptor:
            return []
        if acceptor.address.host:
            hosts = [acceptor.address.host]
        else:
            hosts = [str(interface.ip) for interface in own_interfaces()] or ["127.0.0.1"]
        return [str(Address(host, acceptor.address.port)) for host in hosts]

    def status(self) -> str:
        return _("Choose a player, or type their address, and press Call")

    def message_text(self) -> str:
        if self.handshake.calling:
            return _("Calling {address}. Waiting for an answer…").format(address=self.handshake.calling)
        return describe(self.failure) if self.failure else ""

    def question(self) -> Question | None:
        caller = self.handshake.caller
        if not caller:
            return None
        facts = {
            "name": caller.name or _("A player"),
            "address": caller.link.peer.host,
            "terms": _describe_terms(caller.invitation.terms),
        }
        invitation = _("{name} ({address}) invites you to a game: {terms}.").format(**facts)
        who_starts = _("They start.") if caller.invitation.caller_starts else _("You start.")
        text = wording.sentences(invitation, who_starts, _("Do you accept?"))
        return Question(
            text, _("Accept"), _("Decline"), lambda: self._reply(True), lambda: self._reply(False), interrupts=True
        )

    def set_name(self, text: str) -> None:
        self.handshake.name = clean_name(text)

    def commands(self) -> Handlers:
        if self.handshake.calling:
            return {"network": DISABLED, "hang_up": Handler(self.handshake.hang_up)}
        return {"network": DISABLED, "call": Handler(self.call, not self.question())}

    def keys(self) -> Mapping[str, str]:
        return {"back": ""} if self.handshake.calling else {}  # Esc hangs up first.

    def next_choice(self, field: str) -> None:
        """Change one of the terms, or who starts, to its next value."""
        if field == "caller_starts":
            self.caller_starts = not self.caller_starts
            return
        choices = _CHOICES[field]
        value = getattr(self.terms, field)
        following = (choices.index(value) + 1) % len(choices) if value in choices else 0
        self.terms = self.terms.with_choice(field, choices[following])

    def call(self) -> None:
        self.failure = None
        try:
            self.handshake.call(typed_address(self.address), Invitation(self.terms, self.caller_starts))
        except NetworkError as error:
            self.failure = error

    def wait_time(self) -> float:
        return POLL_INTERVAL if self.handshake.calling else _IDLE_POLL_INTERVAL

    def poll(self) -> bool:
        handshake = self.handshake
        if self.app.activity is not self:  # The lobby listens only while it is in front.
            self.app.close_activity(self)
            return False
        try:
            handshake.poll()
        except NetworkError as error:
            self.failure = error
        if handshake.acceptor and handshake.acceptor.has_refused_an_old_copy:
            handshake.acceptor.has_refused_an_old_copy = False
            self.app.notify(OldVersion())
            return True
        if handshake.agreement:
            self._begin(handshake.agreement)
            return True
        before = self._shown
        self._shown = (handshake.peers, handshake.caller, handshake.calling)
        return self._shown != before

    def close(self) -> None:
        self.handshake.close()
        if self.handshake.name != with_current_names(self.app).player_name:
            choose_player(self.app, self.handshake.name)
        self.app.change_settings(last_address=clean_name(self.address))

    def _reply(self, accept: bool) -> None:
        self.failure = None
        self.handshake.answer(accept)
        if self.handshake.agreement:
            self._begin(self.handshake.agreement)

    def _begin(self, agreement: Agreement) -> None:
        terms, caller_starts = agreement.invitation
        state = MatchState.new(terms, Info(self.handshake.name, agreement.opponent), (PERSON, REMOTE))
        if agreement.called == caller_starts:
            state.swap()
        state.series = state.series._replace(first=Colour.BLACK)
        resume_key = ResumeKey(agreement.secret, agreement.called, *agreement.address)
        remote = RemoteSeat(resume_key, agreement.link, self.app.clock, consents=consents_kept_in(self.app.store))
        choose_player(self.app, self.handshake.name)
        self.app.start(Play(self.app, state, remote=remote))
