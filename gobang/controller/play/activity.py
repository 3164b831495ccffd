"""Playing at this screen: one match after another between the same two seats."""

from __future__ import annotations

from functools import partial
from typing import Sequence

from gobang.art.scene import Scene
from gobang.controller.play import pair_history, presentation, questions, words
from gobang.controller.play.chosen_opening import ChosenOpening
from gobang.controller.play.live_match import LiveMatch
from gobang.controller.play.lookback import Lookback
from gobang.controller.play.opening_choice import OpeningChoice
from gobang.controller.play.seats import Seat
from gobang.controller.play.winner_name import WinnerName
from gobang.controller.players.chooser import Chooser
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App, Notice
from gobang.controller.shell.background import Task
from gobang.controller.shell.board_activity import BoardActivity
from gobang.controller.shell.display import Headline, Message, PlayerCard
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import opening_rules, wording
from gobang.i18n import _
from gobang.model.actions import Action, Ask, Choose, Declare, OfferKind, Pass, Place, Resign
from gobang.model.board import Colour, Point, Turn
from gobang.model.match_state import Aid, MatchState
from gobang.model.record import Info, Record
from gobang.model.seats import ENGINE, PERSON, REMOTE, SeatKind, computer
from gobang.model.text import half_width
from gobang.persistence.saves import SaveFile

_ACTIONS: dict[str, Action] = {  # The commands that each do one fixed action.
    "regret": Ask(OfferKind.REGRET),
    "draw": Ask(OfferKind.DRAW),
    "take_black": Choose(Colour.BLACK),
    "take_white": Choose(Colour.WHITE),
    "add_two": Choose(None),
    "offer_ten": Declare(10),
    "pass": Pass(),
}
_COMMANDS_ON_DIGITS = ("take_black", "take_white", "add_two", "offer_ten")
_MAX_COUNT_DIGITS = 2  # The most digits in a typed number of fifth moves.


class Play(BoardActivity):
    """The activity of playing a match. It turns clicks and commands into actions, and asks the players' questions."""

    screen = "play"
    help_topic = "game"
    is_reviewable = True
    has_a_sequel = True  # The players may go on to another game.

    def __init__(self, app: App, state: MatchState, slot: SaveFile | None = None, remote: Seat | None = None) -> None:
        """Start or continue a match. `slot` is the save to continue, and `remote` the seat at another PC, if any."""
        super().__init__(app, state.game.size)
        first = _make_seat(app, state.seat(state.series.first), remote)
        second = _make_seat(app, state.seat(state.series.first.other), remote)
        self.live = LiveMatch(app, state, (first, second), slot)
        self.lookback = Lookback(self.live.match)
        self._chosen_opening = ChosenOpening(self.live)
        self._winner_name = WinnerName(self, self.live)
        self._last_winner = pair_history.last_winner(app, state)
        self._may_leave = False  # The user has agreed to leave somebody waiting.

    # What is shown

    @property
    def turns(self) -> Sequence[Turn]:
        return [] if self.live.timekeeper.paused else self.live.game.turns

    @property
    def ply(self) -> int:
        return min(self.lookback.ply, len(self.turns))

    def scene(self) -> Scene:
        live = self.live
        game = live.game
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
            text = _("You are looking at move {number} of {total}.")
            return Message(text.format(number=self.ply, total=len(self.turns)))
        return presentation.message(self.live, names_points=self.shows_coordinates)

    def headline(self) -> Headline | None:
        if self.lookback.is_active and not self.live.timekeeper.paused:
            return None
        return presentation.headline(self.live)

    def question(self) -> Question | None:
        question = self.asked or self._winner_name.question()
        if question:
            return questions.mentioning_offer(self.live, question)
        return questions.about_offer(self.live, self.act)

    @property
    def shows_coordinates(self) -> bool:
        settings = self.app.settings
        return settings.casual_coordinates if self.live.state.is_casual else settings.coordinates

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
        """Whether the game's next action is to choose a point, and not to press one of the opening's buttons."""
        return not (self.is_over or self.live.match.choices)

    def has_computer_won(self) -> bool:
        return presentation.has_computer_won(self.live)

    def is_opponent_slow(self) -> bool:
        return presentation.is_opponent_slow(self.live)

    def shows_faces(self, colour: Colour) -> bool:
        """Return whether players' faces are offered for choosing who plays this colour.

        The faces stay until both sides have moved, so that no card shifts between the first two moves. They return for
        a guest who has won, so that the win can be claimed.
        """
        if self._may_claim(colour):
            return not self.asked
        is_early = len(self.live.game.moves) < 2 and not self.live.state.opening.steps
        return is_early and self.can_choose(colour) and not self.question()

    @property
    def head_start(self) -> int:
        return self.live.state.head_start

    def fairer_game_label(self) -> str:
        """Return the label of the offer of one stone more or fewer, or "" if there is no offer."""
        fairer = self._fairer_game()
        if not fairer:
            return ""
        if fairer.head_start < self.head_start:
            return _("Again, with one stone fewer")
        return _("Again, with one stone more") if self.head_start else _("Again, with a head start")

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
        """Whether a game that allows no help is under way. Any position could be set up to match it."""
        return not self.live.allows_help and not self.live.game.outcome

    # What the people at this screen do

    def commands(self) -> Handlers:
        live = self.live
        is_over = live.game.outcome is not None
        has_moves = bool(self.turns)
        commands = {name: Handler(partial(self.do, action), live.can(action)) for name, action in _ACTIONS.items()}
        commands.update(
            self.pointer.commands(),
            confirm_move=Handler(self._confirm_move, live.pending is not None),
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
            commands["fairer"] = Handler(self._play_fairer_game, self._fairer_game() is not None)
            commands["rename"] = Handler(self._winner_name.ask_to_change, self._winner_name.can_change())
            commands["next_level"] = Handler(self._play_next_level, presentation.next_level(live) is not None)
        else:
            commands["restart"] = Handler(self._ask_to_restart, has_moves and live.state.is_local)
        for colour in Colour:
            commands[f"{colour.name.lower()}_player"] = Handler(self.chooser(colour).show_all, self.can_choose(colour))
        if self.declarable_counts():  # The digit keys are needed for declaring a number of fifth moves.
            for name in _COMMANDS_ON_DIGITS:
                del commands[name]
        if self._is_opponent_waiting():
            commands["back"] = Handler(self._ask_to_leave)
        return commands

    def can_choose(self, colour: Colour) -> bool:
        """Return whether another player may take this seat. A finished game stays with the players who played it."""
        if self._may_claim(colour):
            return True
        return self.live.state.is_local and self.live.state.seat(colour) == PERSON and not self.live.game.outcome

    def chooser(self, colour: Colour) -> Chooser:
        def name() -> str:
            return self.live.state.info.name(colour)

        take = partial(self._seat_player, colour)
        if self.is_over:
            return Chooser(
                self.app, _("Who won? Pick a face"), name, take, excluded=self.live.state.info.name(colour.other)
            )
        return Chooser(self.app, _("Who plays {colour}?").format(colour=wording.colour(colour)), name, take)

    def can_choose_head_start(self) -> bool:
        state = self.live.state
        is_unbegun = not state.game.turns and not state.game.outcome and not self.question()
        return is_unbegun and state.seat(Colour.BLACK) == PERSON and pair_history.allows_head_start(state)

    def choose_head_start(self, count: int) -> None:
        if self.can_choose_head_start() and count != self.head_start:
            self._switch_to(self.live.state.with_head_start(count))

    def take_up_head_start(self, may_swap: bool = False) -> None:
        """Give the pair the head start that it had last time. With `may_swap`, the player who had it takes Black."""
        state = self.live.state
        for colour in Colour if may_swap else [Colour.BLACK]:
            count = pair_history.remembered_head_start(self.app, state, colour)
            if count and self.can_choose_head_start():
                self._switch_to(state.with_head_start(count, colour))

    def do(self, action: Action) -> None:
        """Do an action on behalf of the person at this screen who may do it. Do nothing if it is not allowed now."""
        colour = self.live.actor(action)
        if colour and self.live.can(action):
            self.act(colour, action)

    def declarable_counts(self) -> list[int]:
        """Return the numbers of fifth moves that the person here may declare, if declaring is the only choice."""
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
        """Play on this point. If an earlier move is being shown, only return to the present position."""
        if self.lookback.is_active:
            self.lookback.end()
        else:
            self.do(Place(point))

    def click(self, point: Point) -> None:
        live = self.live
        if live.match.offer and live.state.is_local and self.question():
            # A stray click must not refuse the offer for the other player.
            self.app.brief_status = _("Answer the question first")
            return
        if live.match.choices and live.can(live.match.choices[0]):
            self.app.brief_status = _("Choose with the buttons first")
        if live.needs_confirming() and not self.lookback.is_active and point != live.pending and live.may_take(point):
            self.pointer.hide()
            live.pending = point
        else:
            super().click(point)

    def placing_commands(self) -> Handlers:
        if self.live.pending and not self.pointer.shown():
            return {"place": Handler(self._confirm_move)}
        return super().placing_commands()

    def place_typed(self, text: str) -> None:
        """Act on typed text: a point, the letter of an offered fifth move, or a number of fifth moves."""
        self.lookback.end()
        word = half_width(text).strip().upper()
        offers = self.live.state.opening.offers
        lettered = {letter: point for point, letter in opening_rules.letters(offers).items()}
        if self.live.match.choices and word.isdecimal() and len(word) <= _MAX_COUNT_DIGITS:
            self.do(Declare(int(word)))
        elif self.live.match.opening_turn and word in lettered:
            self.place(lettered[word])
        else:
            point = self.live.typed_point(text)
            if point:
                self.place(point)

    def look_at(self, ply: int) -> None:
        self.lookback.go_to(ply)

    def say(self, text: str) -> None:
        chat = self.live.seats.opponent.chat
        if chat:
            chat.say(text)

    def play_again(self) -> None:
        self._winner_name.keep_typed()
        if self.live.state.at_screen():
            self.do(Ask(OfferKind.REMATCH))
        else:
            self._switch_to(self.live.state.rematch())

    def objection(self, newcomer: Activity | None) -> Question | None:
        """Return a question if opening `newcomer` would leave a network opponent waiting.

        The main menu and Exit need no question, since the user knows that they leave the game.
        """
        if self._may_leave or not self._is_opponent_waiting() or newcomer is None or newcomer.is_main_menu:
            return None

        def leave() -> None:
            self._may_leave = True
            self.app.go_on()

        return questions.about_leaving(leave)

    # What happens by itself

    def background_tasks(self) -> Sequence[Task]:
        return [self.live]

    def poll(self) -> bool:
        live = self.live
        in_front = self.app.in_front_of(self)
        is_out_of_sight = in_front and not any(isinstance(activity, BoardActivity) for activity in in_front)
        if is_out_of_sight and live.timekeeper.running and live.can_pause():
            live.toggle_pause()
        before = live.match.changes, live.match.offer
        changed = live.poll()
        changed |= self._chosen_opening.go_on()
        has_news = (live.match.changes, live.match.offer) != before
        if has_news and live.game.outcome:
            self.asked = None
        if live.match.successor:
            self._switch_to(live.match.successor)
            changed = True
            has_news = True
        if in_front and has_news:
            has_timed_game_ended = live.state.clocks and live.game.outcome
            if has_timed_game_ended or not live.state.is_local:
                self.app.notify(Notice(words.notice(live), self))
        return changed

    def enter(self) -> None:
        self.live.players.refresh()
        self.live.renew_warning()

    def on_covered(self) -> None:
        self._winner_name.keep_typed()

    def settings_changed(self) -> None:
        self.live.renew_warning()

    def checkpoint(self) -> None:
        self._winner_name.keep_typed()
        self.live.checkpoint()

    def close(self) -> None:
        self._winner_name.keep_typed()
        super().close()

    def _switch_to(self, state: MatchState) -> None:
        """Replace the live match with a new one between the same seats."""
        before = self.live.state
        self.live = self.live.followed_by(state)
        self._last_winner = pair_history.last_winner(self.app, state, before)
        self.lookback = Lookback(self.live.match)
        self._chosen_opening = ChosenOpening(self.live)
        self._winner_name = WinnerName(self, self.live)
        self.asked = None
        self.typed = ""

    def _may_claim(self, colour: Colour) -> bool:
        """Return whether a guest at this screen has just won with this colour."""
        state = self.live.state
        has_won = state.game.outcome is not None and state.game.outcome.winner is colour
        return has_won and state.seat(colour) == PERSON and not state.info.name(colour)

    def _seat_player(self, colour: Colour, name: str) -> None:
        self.live.seat_player(colour, name)
        if not self.is_over:
            self._last_winner = pair_history.last_winner(self.app, self.live.state)
            self.take_up_head_start()

    def _fairer_game(self) -> MatchState | None:
        return pair_history.fairer_game(self.live.state, self._last_winner)

    def _play_fairer_game(self) -> None:
        self._winner_name.keep_typed()
        fairer = self._fairer_game()
        if fairer:
            self._switch_to(fairer)
            pair_history.remember_head_start(self.app, fairer)

    def _confirm_move(self) -> None:
        if self.live.pending:
            self.place(self.live.pending)

    def _choose_an_opening(self) -> None:
        self.app.visit(OpeningChoice(self.app, self.live.game.size, self._place_opening))

    def _place_opening(self, points: Sequence[Point]) -> None:
        self._chosen_opening.begin(points)
        self.poll()

    def _play_next_level(self) -> None:
        old = self.live.state
        level = presentation.next_level(self.live)
        if level:
            black, white = (computer(level) if seat.level else seat for seat in old.seats)
            self.app.change_settings(level=level, even_match=False)
            state = MatchState.new(old.terms, Info(old.info.black, old.info.white), (black, white))
            state.player_ids = old.player_ids
            self.app.start(Play(self.app, state))

    def _can_play_again(self) -> bool:
        return self.live.can(Ask(OfferKind.REMATCH)) or not self.live.state.at_screen()

    def _is_opponent_waiting(self) -> bool:
        return self.live.seats.opponent.is_waiting(self.live.match)

    # Questions

    def _ask_to_resign(self) -> None:
        colour = self.live.actor(Resign())
        if colour:
            self.asked = questions.about_resigning(self.live, colour, self.act)

    def _ask_to_restart(self) -> None:
        self.asked = questions.about_restarting(lambda: self._switch_to(self.live.state.restarted()))

    def _ask_to_leave(self) -> None:
        self.asked = questions.about_leaving(partial(self.app.go, "main_menu"))


def _make_seat(app: App, kind: SeatKind, remote: Seat | None) -> Seat:
    """Return a seat of this kind. The engine is imported only for a game that needs it."""
    if remote and kind == REMOTE:
        return remote
    if kind.level:
        from gobang.controller.play.computer_seat import ComputerSeat

        return ComputerSeat(app, kind)
    if kind == ENGINE:
        from gobang.controller.play.engine_seat import OutsideEngineSeat

        return OutsideEngineSeat(app)
    return Seat()
