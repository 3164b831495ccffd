"""The main menu and the ways into a new game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gobang.controller.shell.activity import Activity, Question
from gobang.i18n import _
from gobang.model.text import clean_name
from gobang.persistence.drafts import Draft
from gobang.persistence.save_list import UNFINISHED, Summary
from gobang.persistence.seats import ENGINE, PERSON
from gobang.persistence.settings import COMPUTER_TERMS, TERMS, Settings

if TYPE_CHECKING:
    from gobang.controller.shell.app import App

SIZES = (9, 13, 15, 18, 19, 20)
CLOCKS = ("", "180+2", "600+5", "1800+30", "15/move", "60/move")
THINKING_TIMES = (1, 3, 5, 10, 30)
_REMEMBERED = ("black_name", "white_name", "level", "seconds", "engine")


def new_game(app: App, choices: Settings | None = None) -> None:
    """Start at once: by default two players with no clock, on the last board and rule."""
    from gobang.controller.play.activity import Play
    from gobang.persistence.saved_game import SavedGame

    choices = choices or two_players(app.settings)._replace(clock="", swap2=False)
    app.start(Play(app, SavedGame.from_choices(choices)))


def two_players(settings: Settings) -> Settings:
    return settings._replace(black_seat=PERSON, white_seat=PERSON)


def with_the_computer(settings: Settings) -> Settings:
    return settings._replace(**{term: getattr(settings, own) for term, own in COMPUTER_TERMS.items()})


class Welcome(Activity):
    screen = "welcome"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished: Summary | None = None

    def enter(self) -> None:
        self.app.store.drain()
        games = self.app.store.save_list.summaries()
        self.unfinished = next((game for game in games if game.state == UNFINISHED), None)
        draft = self.app.store.drafts.abandoned()
        self.asked = self._draft_question(draft) if draft else None

    def status(self) -> str:
        if self.unfinished:
            return _("Press Enter to continue your game, or 1 for a new one")
        return _("Click New game, or press 1, to play")

    def resume(self) -> None:
        from gobang.controller.lists.saved_games import resume

        if self.unfinished:
            resume(self.app, self.unfinished.file)

    def _draft_question(self, draft: Draft) -> Question:
        def restore() -> None:
            from gobang.controller.records.study import restore

            restore(self.app, draft)

        def discard() -> None:
            draft.lock.acquire()
            draft.delete()
            self.enter()

        text = _("Gobang was closed while you had unsaved edits in Study. Go on with them?")
        return Question(text, _("Go on"), _("Discard"), restore, discard)


class GameOptions(Activity):
    """The form for a new game. Its choices become the settings when the game starts."""

    screen = "options"

    def __init__(self, app: App, choices: Settings) -> None:
        super().__init__(app)
        self.choices = choices

    @property
    def seats(self) -> set[str]:
        return {self.choices.black_seat, self.choices.white_seat}

    def status(self) -> str:
        return _("Names are optional, and your choices are remembered")

    def choose(self, setting: str, value: Any) -> None:
        if value == ENGINE and setting.endswith("_seat"):
            program = self.app.desktop.choose_program()
            if not program:
                return
            self.choices = self.choices._replace(engine=str(program))
        self.choices = self.choices._replace(**{setting: value})

    def start(self) -> None:
        choices = self.choices._replace(
            black_name=clean_name(self.choices.black_name), white_name=clean_name(self.choices.white_name)
        )
        changes = {setting: getattr(choices, setting) for setting in _REMEMBERED}
        if self.seats == {PERSON}:
            changes.update({term: getattr(choices, term) for term in TERMS})
        else:
            changes.update({own: getattr(choices, term) for term, own in COMPUTER_TERMS.items()})
            changes.update(black_seat=choices.black_seat, white_seat=choices.white_seat)
        self.app.change_settings(**changes)
        new_game(self.app, choices)
