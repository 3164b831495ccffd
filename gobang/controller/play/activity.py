"""Playing at this screen: one match after another between the same two seats."""

from __future__ import annotations

from functools import partial
from typing import Callable, Sequence

from gobang.art.scene import Scene
from gobang.controller.play import presentation, words
from gobang.controller.play.chosen_opening import ChosenOpening
from gobang.controller.play.live_match import LiveMatch
from gobang.controller.play.lookback import Lookback
from gobang.controller.play.opening_choice import OpeningChoice
from gobang.controller.play.seats import Seat
from gobang.controller.players.chooser import Chooser
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App, Notice
from gobang.controller.shell.background import Task
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.display import Headline, Message, PlayerCard
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import opening_rules, wording
from gobang.i18n import _
from gobang.model.actions import Action, Answer, Ask, Choose, Declare, OfferKind, Pass, Place, Resign
from gobang.model.board import Colour, Point, Turn
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Info, Record
from gobang.model.seats import ENGINE, PERSON, REMOTE, SeatKind, computer
from gobang.model.text import clean_name, half_width
from gobang.persistence.saves import Slot

_ACTIONS: dict[str, Action] = {  # the commands that are one action each
    "regret": Ask(OfferKind.REGRET),
    "draw": Ask(OfferKind.DRAW),
    "take_black": Choose(Colour.BLACK),
    "take_white": Choose(Colour.WHITE),
    "add_two": Choose(None),
    "offer_ten": Declare(10),
    "pass": Pass(),
}


class Play(BoardActivity):
    """Turns clicks and commands into the actions of the live match, and asks the players its questions."""

    screen = "play"
    help_topic = "game"
    is_reviewable = True

    def __init__(self, app: App, state: MatchState, slot: Slot | None = None, remote: Seat | None = None) -> None:
        """`remote` is the seat of the player at another PC, in a network game."""
        super().__init__(app, state.game.size)
        kinds = state.seat(state.series.first), state.seat(state.series.first.other)
        first, second = (remote if remote and kind == REMOTE else _local_seat(app, kind) for kind in kinds)
        self.live = LiveMatch(app, state, (first, second), slot)
        self.lookback, self._chosen_opening = Lookback(self.live.match), ChosenOpening(self.live)
        self._signed: LiveMatch | None = None  # the last match whose winner was asked for a name
        self._may_leave = False  # The user has agreed to leave somebody waiting.

    # What is shown

    @property
    def turns(self) -> Sequence[Turn]:
        return [] if self.live.timekeeper.paused else self.live.game.turns

    @property
    def ply(self) -> int:
        return min(self.lookback.ply, len(self.turns))

    def scene(self) -> Scene:
        live, game = self.live, self.live.game
        if live.timekeeper.paused:
            return Scene(game.size, {})
        if self.lookback.is_active:
            return self.lookback.scene()._replace(numbers=self.numbers())
        return presentation.scene(live)._replace(
            numbers=self.numbers(),
            pointer=None if game.outcome else self.pointer.shown(),
            to_place=game.turn if self.can_place() else None,
        )

    def name(self, colour: Colour) -> str:
        return words.name(self.live, colour)

    def turn(self) -> Colour | None:
        return self.live.match.mover

    def player_card(self, colour: Colour) -> PlayerCard:
        return presentation.player_card(self.live, colour)

    def subtitle(self) -> str:
        return wording.joined(words.subtitle(self.live), presentation.ranking_note(self.live))

    def status(self) -> str:
        return presentation.status(self.live)

    def message_text(self) -> str:
        return words.message_text(self.live)

    def message(self) -> Message:
        if self.lookback.is_active:
            return Message(
                _("You are looking at move {number} of {total}.").format(number=self.ply, total=len(self.turns))
            )
        return presentation.message(self.live)

    def headline(self) -> Headline | None:
        return None if self.lookback.is_active and not self.live.timekeeper.paused else presentation.headline(self.live)

    def question(self) -> Question | None:
        if self.asked:
            return self._with_request(self.asked)
        winner = self._ranked_winner()
        if winner and not self.live.state.info.name(winner) and self._signed is not self.live:
            return self._with_request(self._name_question(winner))
        return self._request()

    @property
    def is_over(self) -> bool:
        return self.live.game.outcome is not None

    @property
    def is_local(self) -> bool:
        """Whether both seats are at this PC. Only a network game has a chat, and only a local one has hints."""
        return self.live.state.is_local

    @property
    def has_local_clocks(self) -> bool:
        return self.is_local and self.live.state.clocks is not None

    @property
    def is_looking_back(self) -> bool:
        return self.lookback.is_active

    @property
    def wants_a_point(self) -> bool:
        """Whether the game goes on with a point, and not with a choice among buttons."""
        return not (self.is_over or self.live.match.choices)

    def has_computer_won(self) -> bool:
        return presentation.has_computer_won(self.live)

    def is_opponent_slow(self) -> bool:
        return presentation.is_opponent_slow(self.live)

    def shows_faces(self, colour: Colour) -> bool:
        """Whether faces are offered for this seat. They go once both have moved, so that no card shifts in between."""
        is_early = len(self.live.game.moves) < 2 and not self.live.state.opening.steps
        return is_early and self.can_choose(colour) and not self.question()

    def cost_of(self, aid: Aid) -> str:
        return presentation.cost_of(self.live, aid)

    def chat_lines(self) -> list[str]:
        return words.chat(self.live)

    def has_record(self) -> bool:
        return not self.live.timekeeper.paused

    def record(self) -> Record | None:
        return self.live.autosave.record() if self.has_record() else None

    @property
    def hides_its_game(self) -> bool:
        return self.live.timekeeper.paused

    @property
    def forbids_help(self) -> bool:
        """During a network game. No position gets help then, since any could be set up to match it."""
        return not self.live.state.is_local and not self.live.game.outcome

    # What the people at this screen do

    def commands(self) -> Handlers:
        live = self.live
        is_over, has_moves = live.game.outcome is not None, bool(self.turns)
        commands = {name: Handler(partial(self.do, action), live.can(action)) for name, action in _ACTIONS.items()}
        commands.update(
            self.pointer.commands(),
            type=Handler(lambda: self.app.desktop.focus_field("move"), self.can_place()),
            chat=Handler(lambda: self.app.desktop.focus_field("chat"), live.seats.opponent.chat is not None),
            openings=Handler(self._choose_an_opening, self._chosen_opening.can_begin()),
            hint=Handler(live.ask_for_hint, live.can_hint() and not self.lookback.is_active),
            hurry=Handler(live.hurry, live.can_hurry()),
            pause=Handler(live.toggle_pause, live.can_pause(), checked=live.timekeeper.paused),
            resign=Handler(self._ask_to_resign, live.can(Resign())),
            replay=self.app.link("replay", has_moves),
            review=self.app.link("review", is_over and has_moves and self.is_reviewable),
        )
        if live.timekeeper.paused:
            commands["resume"] = Handler(live.toggle_pause)
        else:
            commands.update(self.placing_commands(), **self.lookback.commands())
        if is_over:
            commands["again"] = Handler(self.play_again, self._can_play_again())
            commands["rename"] = Handler(self._ask_for_the_name, self._ranked_winner() is not None)
            commands["next_level"] = Handler(self._play_next_level, presentation.next_level(live) is not None)
        else:
            commands["restart"] = Handler(self._ask_to_restart, has_moves and live.state.is_local)
        for colour in Colour:
            commands[f"{colour.name.lower()}_player"] = Handler(self.chooser(colour).show_all, self.can_choose(colour))
        if self.counts():  # The digits are the numbers then.
            for name in ("take_black", "take_white", "add_two", "offer_ten"):
                del commands[name]
        if self._would_walk_out():
            commands["back"] = Handler(self._ask_to_leave)
        return commands

    def can_choose(self, colour: Colour) -> bool:
        """Whether another player may take this seat. Once a game is over, its result stays with those who played."""
        return self.live.state.is_local and self.live.state.seat(colour) == PERSON and not self.live.game.outcome

    def chooser(self, colour: Colour) -> Chooser:
        title = _("Who plays {colour}?").format(colour=wording.colour(colour))
        return Chooser(
            self.app, title, lambda: self.live.state.info.name(colour), lambda name: self.live.seat_player(colour, name)
        )

    def do(self, action: Action) -> None:
        colour = self.live.actor(action)
        if colour and self.live.can(action):
            self.act(colour, action)

    def counts(self) -> list[int]:
        """The numbers of fifth moves that the person here may declare now."""
        choices = self.live.match.choices
        counts = [choice.count for choice in choices if isinstance(choice, Declare) and self.live.can(choice)]
        return counts if len(counts) == len(choices) else []

    def act(self, colour: Colour, action: Action) -> None:
        self.asked = None
        self.live.act(colour, action)
        self.poll()  # The other seat hears of it at once.

    def can_place(self) -> bool:
        return self.live.can_place()

    def place(self, point: Point) -> None:
        """While an earlier move is shown, it only brings the game back."""
        if self.lookback.is_active:
            self.lookback.end()
        else:
            self.do(Place(point))

    def click(self, point: Point) -> None:
        live = self.live
        if live.match.offer and live.state.is_local and self.question():
            self.app.brief_status = _(
                "Answer the question first"
            )  # A stray click must not refuse for the other player.
            return
        if live.match.choices and live.can(live.match.choices[0]):
            self.app.brief_status = _("Choose with the buttons first")
        if live.needs_confirming() and not self.lookback.is_active and point != live.pending and live.may_take(point):
            self.pointer.hide()
            live.pending = point
        else:
            super().click(point)

    def place_typed(self, text: str) -> None:
        self.lookback.end()
        word, offers = half_width(text).strip().upper(), self.live.state.opening.offers
        lettered = {letter: point for point, letter in opening_rules.letters(offers).items()}
        if self.live.match.choices and word.isdecimal() and len(word) < 3:
            self.do(Declare(int(word)))
        elif self.live.match.opening_turn and word in lettered:
            self.place(lettered[word])
        elif point := self.live.typed_point(text):
            self.place(point)

    def look_at(self, ply: int) -> None:
        self.lookback.go_to(ply)

    def say(self, text: str) -> None:
        chat = self.live.seats.opponent.chat
        if chat:
            chat.say(text)

    def play_again(self) -> None:
        self._keep_the_typed_name()
        if self.live.state.at_screen():
            self.do(Ask(OfferKind.REMATCH))
        else:
            self._follow(self.live.state.rematch())

    def objection(self, newcomer: Activity | None) -> Question | None:
        """The main menu and Exit say that they leave the game. Anything else may do so unawares."""
        if self._may_leave or not self._would_walk_out() or newcomer is None or newcomer.is_main_menu:
            return None

        def leave() -> None:
            self._may_leave = True
            self.app.go_on()

        return _leave_question(leave)

    # What happens by itself

    def background_tasks(self) -> Sequence[Task]:
        return [self.live]

    def poll(self) -> bool:
        live, in_front = self.live, self.app.in_front_of(self)
        is_out_of_sight = in_front and not any(isinstance(activity, BoardActivity) for activity in in_front)
        if is_out_of_sight and live.timekeeper.running and live.can_pause():
            live.toggle_pause()
        before = live.match.changes, live.match.offer
        changed = live.poll() | self._chosen_opening.go_on()
        has_news = (live.match.changes, live.match.offer) != before
        if has_news and live.game.outcome:
            self.asked = None
        if live.match.successor:
            self._follow(live.match.successor)
            changed = has_news = True
        if in_front and has_news and (not live.state.is_local or (live.state.clocks and live.game.outcome)):
            self.app.notify(Notice(words.notice(live), self))
        return changed

    def enter(self) -> None:
        self.live.players.refresh()
        self.live.renew_warning()

    def step_back(self) -> None:
        self._keep_the_typed_name()

    def settings_changed(self) -> None:
        self.live.renew_warning()

    def checkpoint(self) -> None:
        self._keep_the_typed_name()
        self.live.checkpoint()

    def close(self) -> None:
        self._keep_the_typed_name()
        super().close()

    def _follow(self, state: MatchState) -> None:
        self.live = self.live.followed_by(state)
        self.lookback, self._chosen_opening = Lookback(self.live.match), ChosenOpening(self.live)
        self.asked, self.typed = None, ""

    def _choose_an_opening(self) -> None:
        self.app.visit(OpeningChoice(self.app, self.live.game.size, self._lay_out))

    def _lay_out(self, points: Sequence[Point]) -> None:
        self._chosen_opening.begin(points)
        self.poll()

    def _play_next_level(self) -> None:
        old, level = self.live.state, presentation.next_level(self.live)
        if level:
            black, white = (computer(level) if seat.level else seat for seat in old.seats)
            self.app.change_settings(level=level, even_match=False)
            state = MatchState.new(old.terms, Info(old.info.black, old.info.white), (black, white))
            state.player_ids = old.player_ids
            self.app.start(Play(self.app, state))

    def _can_play_again(self) -> bool:
        return self.live.can(Ask(OfferKind.REMATCH)) or not self.live.state.at_screen()

    def _would_walk_out(self) -> bool:
        return self.live.seats.opponent.is_waiting(self.live.match)

    # Questions

    def _with_request(self, question: Question) -> Question:
        """A name that is being typed is not interrupted. The request is told, and can be answered after it."""
        offer = self.live.match.offer
        if not (question.wants_text and offer and self._request()):
            return question
        return question._replace(text=words.request(self.live, offer) + "\n" + question.text)

    def _request(self) -> Question | None:
        """The open offer, if it is for a person at this screen to answer."""
        live, offer = self.live, self.live.match.offer
        if not (offer and live.state.seat(offer.asker.other) == PERSON and live.seats.is_ready):
            return None
        accept, refuse = (partial(self.act, offer.asker.other, Answer(offer, answer)) for answer in (True, False))
        yes = _("Allow") if offer.kind is OfferKind.REGRET else _("Accept")
        text = words.offer_text(self.live, offer)
        return Question(text, yes, _("Refuse"), accept, refuse, interrupts=not self.live.state.is_local)

    def _ask_to_resign(self) -> None:
        colour = self.live.actor(Resign())
        if colour:
            text = _("{player}, do you resign?").format(player=words.player(self.live, colour))
            self.asked = Question(text, _("Resign"), _("Play on"), partial(self.act, colour, Resign()), is_final=True)

    def _ask_to_restart(self) -> None:
        text = _("Start again? This game stays in Saved games.")
        self.asked = Question(text, _("Restart"), _("Play on"), lambda: self._follow(self.live.state.restarted()))

    def _ask_to_leave(self) -> None:
        self.asked = _leave_question(partial(self.app.go, "main_menu"))

    def _ranked_winner(self) -> Colour | None:
        """The person at this screen whose win is on the leaderboard."""
        outcome = self.live.game.outcome
        return outcome.winner if outcome and presentation.own_place(self.live) else None

    def _name_question(self, winner: Colour) -> Question:
        text, sign = presentation.placing(self.live) + "\n" + _("Your name:"), partial(self._sign, winner)
        return Question(text, _("OK"), _("Skip"), lambda: sign(self.typed), lambda: sign(""), wants_text=True)

    def _ask_for_the_name(self) -> None:
        """The name was remembered from an earlier game, and somebody else may have sat down since."""
        winner = self._ranked_winner()
        if winner:
            self.typed = self.live.state.info.name(winner)
            self.asked = self._name_question(winner)._replace(no=_("Cancel"), on_no=None)

    def _keep_the_typed_name(self) -> None:
        """The winner typed it, and then chose something else than OK."""
        question = self.question()
        if question and question.wants_text and self.typed.strip():
            self.answer(True)

    def _sign(self, winner: Colour, typed: str) -> None:
        self._signed, name = self.live, clean_name(typed)
        if name:
            self.live.seat_player(winner, name)


def _leave_question(leave: Callable[[], object]) -> Question:
    return Question(_("Leave this game? It is kept, and Continue returns to it."), _("Leave"), _("Play on"), leave)


def _local_seat(app: App, kind: SeatKind) -> Seat:
    """Make a seat of this kind. The engine is imported only for a game that needs it."""
    if kind.level:
        from gobang.controller.play.computer_seat import ComputerSeat

        return ComputerSeat(app, kind)
    if kind == ENGINE:
        from gobang.controller.play.engine_seat import OutsideEngineSeat

        return OutsideEngineSeat(app)
    return Seat()
