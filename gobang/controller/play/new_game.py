"""Setting up a game: the whole form, and the short choice of an opponent."""

from __future__ import annotations

from typing import Any

from gobang.controller.play.activity import Play
from gobang.controller.players.chooser import ask_who_if_unknown
from gobang.controller.players.roster import choose_player, current_player, seat_pair, standing_of, with_current_names
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.text import opening_rules, wording
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.clocks import TimeControl
from gobang.model.opening_rules import FREE
from gobang.model.seats import COMPUTER, ENGINE, PERSON, SeatKind
from gobang.model.terms import Terms
from gobang.model.text import clean_name
from gobang.persistence.choices import Choices, as_settings, for_the_computer, for_two_players

SIZES = (9, 13, 15, 18, 19, 20)
CLOCKS = tuple(map(TimeControl.parse, ("", "180+2", "600+5", "1800+30", "15/move", "60/move")))
THINKING_TIMES = (1, 3, 5, 10, 30)  # In seconds.


def start_two_players(app: App) -> None:
    """Start a game at once: two people, on the last board and rule, with no clock and no opening rule."""
    settings = with_current_names(app)._replace(clock="", opening="")
    play = Play(app, for_two_players(settings).new_match())
    play.take_up_head_start(may_swap=True)
    app.start(play)


class GameOptions(Activity):
    """The form with every option of a new game. Its choices become the settings when the game starts."""

    screen = "options"
    help_topic = "rules"

    def __init__(self, app: App, choices: Choices | None = None) -> None:
        super().__init__()
        self.app = app
        self.choices = choices or for_two_players(with_current_names(app))
        self._wants_tournament = False

    @property
    def shows_tournament(self) -> bool:
        """Whether the form offers clocks, opening rules and outside engines: once asked for, or if one is in use."""
        choices = self.choices
        return self._wants_tournament or bool(choices.clock) or choices.opening != FREE or ENGINE in choices.seat_kinds

    def status(self) -> str:
        choices = self.choices
        if set(choices.seat_kinds) == {PERSON} and (choices.clock or choices.opening != FREE):
            return _("Two players, in the main menu, always starts without a clock or an opening rule")
        return _("Names are optional, and your choices are remembered")

    def commands(self) -> Handlers:
        return {"start": Handler(self.start), "tournament": Handler(self._show_tournament)}

    def choose(self, field: str, value: Any) -> None:
        if value == ENGINE:
            program = self.app.desktop.choose_program()
            if not program:
                return
            self.choices = self.choices._replace(engine=str(program))
        self._wants_tournament = self.shows_tournament  # The rows stay, though their last choice is undone.
        changes = {field: value}
        if field in Terms._fields:  # Changing one of the terms may change the others.
            changes = self.choices.terms.with_choice(field, value)._asdict()
        self.choices = self.choices._replace(**changes)

    def start(self) -> None:
        black, white = clean_name(self.choices.black_name), clean_name(self.choices.white_name)
        choices = self.choices._replace(black_name=black, white_name=white)
        self.app.change_settings(**as_settings(choices))
        if choices.lone_name is not None:
            choose_player(self.app, choices.lone_name)
        elif choices.seat_kinds == {PERSON}:
            seat_pair(self.app, black, white)
        play = Play(self.app, choices.new_match())
        play.take_up_head_start()
        self.app.start(play)

    def _show_tournament(self) -> None:
        self._wants_tournament = True


class OpponentChoice(GameOptions):
    """The short form for a game against the computer: its level, and who goes first.

    All other options stay as they were last time.
    """

    screen = "opponents"
    help_topic = "computer"

    def __init__(self, app: App) -> None:
        super().__init__(app, for_the_computer(with_current_names(app)))
        self._beaten: set[int] = set()

    @property
    def level(self) -> int | None:
        """The computer's chosen level, or None if the remembered opponent is an outside engine."""
        return self.choices.level if COMPUTER in self.choices.seat_kinds else None

    @property
    def own_colour(self) -> Colour | None:
        """The colour that the user plays, or None if the user only watches."""
        seats = {Colour.BLACK: self.choices.black_seat, Colour.WHITE: self.choices.white_seat}
        return next((colour for colour, seat in seats.items() if seat == PERSON), None)

    def terms(self) -> str:
        choices = self.choices
        return wording.joined(
            _("Engine") if ENGINE in choices.seat_kinds else "",
            "" if self.own_colour else _("You watch"),
            wording.terms(choices.size, choices.rule),
            wording.clock(choices.clock) if choices.clock else "",
            "" if choices.opening == FREE else opening_rules.name(choices.opening),
        )

    def status(self) -> str:
        return wording.level_in_brief(self.level) if self.level else ""

    def commands(self) -> Handlers:
        more_options = Handler(lambda: self.app.visit(GameOptions(self.app, self.choices)))
        return {**super().commands(), "more_options": more_options, "who": self.app.link("who")}

    def enter(self) -> None:
        self.choices = self.choices.played_by(with_current_names(self.app).player_name)
        self._beaten = standing_of(self.app, current_player(self.app).id).beaten_levels()
        ask_who_if_unknown(self.app)

    def has_beaten(self, level: int) -> bool:
        """Return whether the current player, who may be the guest, has ever won against this level."""
        return level in self._beaten

    def choose_level(self, level: int) -> None:
        self.choices = self.choices._replace(level=level)
        self._set_seats(self.own_colour or Colour.BLACK, COMPUTER)

    def choose_colour(self, colour: Colour) -> None:
        self._set_seats(colour, COMPUTER if self.level else ENGINE)

    def _set_seats(self, own: Colour, opponent: SeatKind) -> None:
        """Give the user the colour `own` and the opponent the other."""
        black, white = (PERSON, opponent) if own is Colour.BLACK else (opponent, PERSON)
        choices = self.choices._replace(black_seat=black, white_seat=white)
        self.choices = choices.played_by(with_current_names(self.app).player_name)
