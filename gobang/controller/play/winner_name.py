"""Asking the winner of a match for the name to put on the leaderboard."""

from __future__ import annotations

from gobang.controller.play import presentation
from gobang.controller.play.live_match import LiveMatch
from gobang.controller.shell.activity import Activity, Question
from gobang.i18n import _
from gobang.model.board import Colour
from gobang.model.text import clean_name


class WinnerName:
    """The question for the winner's name in one match. `activity` shows the question and holds the typed text."""

    def __init__(self, activity: Activity, live: LiveMatch) -> None:
        self._activity = activity
        self._live = live
        self._is_answered = False

    def question(self) -> Question | None:
        """Return the question if a winner on the leaderboard has no name, and has not yet answered or skipped it."""
        winner = self._ranked_winner()
        if winner and not self._live.state.info.name(winner) and not self._is_answered:
            return self._question_for(winner)
        return None

    def can_change(self) -> bool:
        return self._ranked_winner() is not None

    def ask_to_change(self) -> None:
        """Ask for the name though there is one: it may be left from an earlier game that somebody else played."""
        winner = self._ranked_winner()
        if winner:
            self._activity.typed = self._live.state.info.name(winner)
            self._activity.asked = self._question_for(winner)._replace(no=_("Cancel"), on_no=None)

    def keep_typed(self) -> None:
        """Accept a name that the winner has typed but not confirmed with OK."""
        question = self._activity.question()
        if question and question.wants_text and self._activity.typed.strip():
            self._activity.answer(True)

    def _ranked_winner(self) -> Colour | None:
        """Return the winner's colour, if the winner is at this screen and the win is on the leaderboard."""
        outcome = self._live.game.outcome
        return outcome.winner if outcome and presentation.own_place(self._live) else None

    def _question_for(self, winner: Colour) -> Question:
        def accept() -> None:
            self._is_answered = True
            name = clean_name(self._activity.typed)
            if name:
                self._live.seat_player(winner, name)

        def skip() -> None:
            self._is_answered = True

        text = presentation.placing(self._live) + "\n" + _("Your name:")
        return Question(text, _("OK"), _("Skip"), accept, skip, wants_text=True)
