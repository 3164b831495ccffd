"""Playing a match at this screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

from gobang.art.scene import Scene
from gobang.controller.play import words
from gobang.controller.play.autosave import Autosave, today
from gobang.controller.play.hints import Hints
from gobang.controller.play.seats_and_match import Match
from gobang.controller.play.thinkers import seat_for
from gobang.controller.play.timekeeper import Timekeeper
from gobang.controller.shell.activity import Activity, BoardActivity, Question
from gobang.controller.shell.app import POLL_INTERVAL, App, Notice
from gobang.controller.shell.main_menu import Welcome
from gobang.controller.text import captions, wording
from gobang.controller.text.messages import describe
from gobang.i18n import _
from gobang.model.actions import Action, Ask, OfferKind, Place, Resign
from gobang.model.board import Colour, Move, Point
from gobang.model.game import IllegalMove
from gobang.model.notation import typed_point
from gobang.model.record import Record
from gobang.model.text import clean_name
from gobang.persistence.saved_game import SavedGame
from gobang.persistence.saves import Slot
from gobang.persistence.seats import REMOTE

if TYPE_CHECKING:
    from gobang.controller.online.remote_seat import RemoteSeat


class Play(BoardActivity):
    screen = "play"

    def __init__(self, app: App, saved: SavedGame, slot: Slot | None = None, remote: RemoteSeat | None = None) -> None:
        super().__init__(app, saved.game.size)
        if not remote and REMOTE in saved.seats:
            from gobang.controller.online.remote_seat import RemoteSeat

            remote = RemoteSeat.continued(app.store, saved.id, app.clock)
        self.remote = remote
        self._may_leave = False  # The user has agreed to leave a player at another PC waiting.
        self._begin(saved, slot)
        if remote and not slot:  # Either side can then resume it, though the other made the only move.
            self.autosave.keep()

    def _begin(self, saved: SavedGame, slot: Slot | None) -> None:
        app, remote = self.app, self.remote
        self.saved = saved
        self.game = saved.game
        self.autosave = Autosave(app.store, saved, slot, remote.resume_key if remote else None)
        seats = [remote if remote and kind == REMOTE else seat_for(app, kind) for kind in saved.seats]
        self.match = Match(saved, dict(zip(Colour, seats)), self._changed)
        self.autosave.is_wanted = bool(slot or remote) or not self.match.at_screen(Colour.BLACK)
        self.timekeeper = Timekeeper(self.match, app.clock, self.autosave.keep)
        self.adviser = Hints(self.game)
        self.asked, self.chosen, self.typed = None, None, ""
        self._refusal: IllegalMove | None = None
        self._name_asked = False
        self._stones = len(self.game.stones)
        self._pulse = 0
        black, white = (self.match.seats[colour].title() or saved.info.name(colour) for colour in Colour)
        saved.info = saved.info._replace(black=black, white=white, date=saved.info.date or today())

    # What is shown

    @property
    def moves(self) -> Sequence[Move]:
        return [] if self.timekeeper.paused else self.game.moves

    def scene(self) -> Scene:
        game = self.game
        if self.timekeeper.paused:
            return Scene(game.size, {})
        return Scene(
            game.size,
            game.stones,
            self.numbers(),
            last=game.moves[-1].point if game.moves else None,
            five=game.outcome.line if game.outcome else (),
            forbidden=game.forbidden(),
            marked=self.adviser.marked(),
            cursor=None if game.outcome else self.cursor(),
            chosen=self.chosen,
            to_place=game.turn if self.can_place() else None,
        )

    def name(self, colour: Colour) -> str:
        """Players without names are numbered once colours no longer tell them apart."""
        saved = self.saved
        number = _("Player {number}").format(number=1 if saved.series.first is colour else 2)
        if self.remote:
            number = _("Opponent") if self.match.seats[colour] is self.remote else _("You")
        numbered = saved.swap2 or saved.series.black or saved.series.white or self.remote
        return self.match.seats[colour].title() or saved.info.name(colour) or (number if numbered else "")

    def player(self, colour: Colour) -> str:
        return self.name(colour) if self.match.opening else wording.player(colour, self.name(colour))

    def tally(self, colour: Colour) -> str:
        return self.timekeeper.text(colour)

    def turn(self) -> Colour | None:
        return self.match.mover

    def heading(self) -> str:
        game, series = self.game, self.saved.series
        opening = "" if game.setup else captions.opening(self.moves, game.size)
        score = wording.score(series.after(game.outcome)) if series.black or series.white else ""
        return wording.joined(self.saved.info.title, wording.terms(game.size, game.rule), opening, score)

    def status(self) -> str:
        mover = self.match.mover or self.game.turn
        if self.game.outcome:
            return wording.outcome(self.game.outcome, *map(self.name, Colour))
        if self.timekeeper.paused:
            return _("Paused")
        if self._is_thinking() and self.match.is_local:
            return _("{player} is thinking").format(player=self.player(mover)) + " " + "•" * (self._pulse % 4)
        if self.match.is_choosing:
            return _("{player} to choose a colour").format(player=self.player(mover))
        return _("{player} to move").format(player=self.player(mover))

    def banner(self) -> str:
        match = self.match
        if self.timekeeper.paused:
            return _("The clocks are stopped, and the stones are hidden until you press Resume.")
        if self._refusal:
            return describe(self._refusal)
        note = max(seat.note(match) for seat in match.seats.values())
        if note and not match.is_ready:
            return wording.sentences(words.result(self) if self.game.outcome else "", note)
        if match.offer and not match.seats[match.offer.asker.other].at_screen:
            return _("Waiting for your opponent's answer…")
        if match.refused and not (self.remote and match.seats[match.refused.asker] is self.remote):
            return _("{player} refused.").format(player=self.player(match.refused.asker.other))
        if self.game.outcome:
            return words.result(self)
        if self.chosen:
            return _("Click {point} again to place the stone.").format(point=self.chosen)
        if match.opening:
            return words.opening_guide(self, match.opening)
        return self.adviser.text() or note or words.colours_chosen(self)

    def question(self) -> Question | None:
        offer, winner = self.match.offer, self.game.outcome and self.game.outcome.winner
        if self.asked:
            return self.asked
        nameless = winner and self.match.seats[winner].at_screen and not self.saved.info.name(winner)
        if winner and nameless and self.autosave.place and not self._name_asked:
            return words.name_question(self, winner)
        if offer and self.match.seats[offer.asker.other].at_screen and self.match.is_ready:
            return words.offer_question(self, offer)
        return None

    def chat(self) -> list[str]:
        own, said = self.match.at_screen(Colour.BLACK) or Colour.BLACK, self.remote.chat if self.remote else ()
        return [f"{self.name(own if ours else own.other)}: {text}" for ours, text in said]

    def record(self) -> Record:
        return self.autosave.slot.annotated(self.saved.to_record())

    # What the people at this screen do

    def can(self, action: Action) -> bool:
        colour = self._actor(action)
        ready = (self.match.is_ready or isinstance(action, Resign)) and not self.timekeeper.paused
        return colour is not None and ready and self.match.allows(colour, action)

    def do(self, action: Action) -> None:
        colour = self._actor(action)
        if colour and self.can(action):
            self.act(colour, action)

    def act(self, colour: Colour, action: Action) -> None:
        self.asked = self._refusal = self.chosen = None
        self.timekeeper.tick()
        was_wanted, self.autosave.is_wanted = self.autosave.is_wanted, True
        try:
            self.match.submit(colour, action)
        except IllegalMove as refusal:
            self._refusal, self.autosave.is_wanted = refusal, was_wanted
        self.poll()  # The other seat hears of it at once.

    def can_place(self) -> bool:
        return self.can(Place(Point(0, 0)))

    def place(self, point: Point) -> None:
        self.do(Place(point))

    def needs_confirming(self, point: Point) -> bool:
        return self.can_place() and point not in self.game.stones and point not in self.game.forbidden()

    def place_typed(self, text: str) -> None:
        try:
            if text.strip():
                self.place(typed_point(text, self.game.size))
        except IllegalMove as refusal:
            self._refusal = refusal

    def resign(self) -> None:
        colour = self._actor(Resign())
        if colour:
            text = _("{player}, do you resign?").format(player=self.player(colour))
            self.asked = Question(text, _("Resign"), _("Play on"), lambda: self.act(colour, Resign()), is_final=True)

    def restart(self) -> None:
        text = _("Start again? This game stays in Load game.")
        self.asked = Question(text, _("Restart"), _("Play on"), lambda: self._follow(self.saved.restarted()))

    def would_walk_out(self) -> bool:
        """Whether leaving this screen would leave a player at another PC waiting."""
        return bool(self.remote and self.remote.is_linked and not self.game.outcome)

    def ask_to_leave(self) -> None:
        self.asked = _leave_question(lambda: self.app.start(Welcome(self.app)))

    def objection(self, newcomer: Activity | None) -> Question | None:
        """The main menu and Exit say that they leave the game. Anything else may do so unawares."""
        if self._may_leave or not self.would_walk_out() or newcomer is None or isinstance(newcomer, Welcome):
            return None

        def leave() -> None:
            self._may_leave = True
            self.app.go_on()

        return _leave_question(leave)

    def can_play_again(self) -> bool:
        watching = not self.match.at_screen(Colour.BLACK)
        return self.can(Ask(OfferKind.REMATCH)) or (watching and self.game.outcome is not None)

    def play_again(self) -> None:
        if self.match.at_screen(Colour.BLACK):
            self.do(Ask(OfferKind.REMATCH))
        else:
            self._follow(self.saved.rematch())

    def can_pause(self) -> bool:
        return self.match.is_local and bool(self.timekeeper.running or self.timekeeper.paused)

    def toggle_pause(self) -> None:
        self.timekeeper.tick()
        self.timekeeper.paused = not self.timekeeper.paused
        self.autosave.keep()

    def can_hint(self) -> bool:
        return self.match.is_local and self.can_place() and not self.match.opening

    def ask_for_hint(self) -> None:
        self._refusal = self.match.refused = None
        self.adviser.ask()
        self._mark_helped()

    def can_hurry(self) -> bool:
        mover = self.match.mover
        return self.match.is_local and mover is not None and not self.match.seats[mover].at_screen

    def is_waiting(self) -> bool:
        """Whether the other seat is slow or stuck, so that Move now deserves a button."""
        return self.can_hurry() and (self._pulse >= 2 or not self._is_thinking())

    def hurry(self) -> None:
        self.match.seats[self.match.mover or self.game.turn].hurry()

    def sign(self, winner: Colour, typed: str) -> None:
        self._name_asked = True
        name, field = clean_name(typed), winner.name.lower()
        if name:
            self.saved.info = self.saved.info._replace(**{field: name})
            self.autosave.keep()
            setting = "black_name" if self.saved.series.first is winner else "white_name"
            self.app.change_settings(**{"network_name" if self.remote else setting: name})

    def retitle(self, title: str) -> None:
        self.saved.info = self.saved.info._replace(title=title)
        self.autosave.keep()

    # What happens by itself

    def wait_time(self) -> float | None:
        seats = self.match.seats.items()
        busy = not self.timekeeper.paused and any(seat.is_busy(self.match, colour) for colour, seat in seats)
        return POLL_INTERVAL if busy or self.adviser.is_busy else self.timekeeper.wait_time()

    def poll(self) -> bool:
        in_front = self.app.in_front_of(self)
        is_out_of_sight = in_front and not any(isinstance(activity, BoardActivity) for activity in in_front)
        if is_out_of_sight and self.timekeeper.running and self.can_pause():
            self.toggle_pause()
        before = self._progress()
        changed = self.timekeeper.tick() | self.adviser.poll()
        for colour in () if self.timekeeper.paused else Colour:
            action = self.match.seats[colour].action(self.match, colour)
            if action:
                self._refusal, changed = None, True
                self.match.act(colour, action)
        self._pulse = int(3 * max(seat.seconds_thinking() for seat in self.match.seats.values()))
        if self.match.successor:
            self._follow(self.match.successor)
        has_news = self._progress()[:3] != before[:3]
        if in_front and has_news and (self.remote or (self.saved.clocks and self.game.outcome)):
            self.app.notify(Notice(_news_text(bool(self.remote)), self))
        return changed or self._progress() != before

    def enter(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        if self.adviser.warn(self.app.settings.warnings and self.can_hint()):
            self._mark_helped()

    def close(self) -> None:
        for seat in self.match.seats.values():
            seat.close()
        self.adviser.close()
        self.checkpoint()
        self.autosave.close()

    def checkpoint(self) -> None:
        if self.timekeeper.running:
            self.autosave.keep()

    def _progress(self) -> tuple[object, ...]:
        return self.match, self.match.changes, self.match.offer, self._pulse, self.remote.news if self.remote else 0

    def _follow(self, saved: SavedGame) -> None:
        """Go on with a restart, a rematch, or with this game as the other PC has it. Only a remote seat stays."""
        autosave, same = self.autosave, saved.id == self.saved.id
        for seat in self.match.seats.values():
            if seat is not self.remote:
                seat.close()
        self.adviser.close()
        self._begin(saved, autosave.slot if same else None)
        if same:
            self.autosave.take_over(autosave)
        else:
            autosave.close()
        if self.remote:
            self.autosave.keep()

    def _changed(self) -> None:
        game = self.game
        if len(game.stones) > self._stones:
            self.app.cue("win" if game.outcome and game.outcome.winner else "stone")
        self._stones, self.chosen, self._refusal = len(game.stones), None, None
        if game.outcome:
            self.asked = None
        self.settings_changed()
        self.autosave.keep()

    def _mark_helped(self) -> None:
        if "hint" not in self.saved.marks:
            self.saved.marks.add("hint")
            self.autosave.keep()

    def _is_thinking(self) -> bool:
        mover = self.match.mover
        return mover is not None and self.match.seats[mover].is_busy(self.match, mover)

    def _actor(self, action: Action) -> Colour | None:
        """At one screen a regret comes from whoever moved last, and all else from the player to move."""
        mover = self.match.mover or self.game.turn
        is_regret = isinstance(action, Ask) and action.kind is OfferKind.REGRET
        return self.match.at_screen(mover.other if is_regret else mover)


def _leave_question(leave: Callable[[], None]) -> Question:
    return Question(_("Leave this game? It is kept, and Continue returns to it."), _("Leave"), _("Play on"), leave)


def _news_text(is_remote: bool) -> str:
    if is_remote:
        return _("There is news in your network game. Press Esc to return to it.")
    return _("Your timed game has ended. Press Esc to return to it.")
