"""Playing a game in the terminal.

The lines come from a person at the keyboard or from a script, which is any input that is piped in.
"""

from __future__ import annotations

import time
from collections import deque
from typing import cast

from gobang.controller.online.remote_seat import RemoteSeat
from gobang.controller.play import words
from gobang.controller.play.activity import Play
from gobang.controller.shell.activity import Question
from gobang.controller.shell.app import App
from gobang.controller.shell.command_table import CommandTable
from gobang.controller.text import report
from gobang.i18n import _
from gobang.model.actions import Choose, Declare, Resign, placing
from gobang.model.board import Colour
from gobang.model.text import printable
from gobang.terminal import leaving
from gobang.terminal.console import Console
from gobang.terminal.lobby import meet
from gobang.terminal.words import chat_text, meaning_of

_END = "\0"  # This stands for the end of input among the lines.
_ANY_TIME = ("regret", "draw", "resign", "say", "help", "quit")  # These words need not wait for the user's turn.
_COMMANDS = ("regret", "draw", "hint", "take_black", "take_white", "add_two", "pass")
_IDLE = 0.5  # The seconds of one idle wait. It is short because Windows takes Ctrl-C only between two waits.
_FOR_THE_DISK = 3.0  # The longest wait for a save, in seconds.
_READ_AHEAD = 2000  # The most lines that are read ahead of their turn.
# How long a script's last line waits for a player at another PC, in seconds.
_FOR_AN_ANSWER = 2.0
_FOR_A_MOVE = 7.0
_FOR_A_CLOCK = 60.0  # A clock with no more than this on it is waited out.
_TEN_OFFERS = 10  # An opening may let a player offer ten fifth moves instead of choosing a colour.


class TextGame:
    """A game in the terminal, which prints what happens and obeys the lines that are typed or piped in."""

    def __init__(self, app: App, console: Console) -> None:
        self._app = app
        self._console = console
        self._lines: deque[str] = deque()  # The lines that have been read but not yet obeyed.
        self._waiting_since = app.clock()  # When the last line was obeyed, or the game last changed.
        self._progress: object = None
        self._chat_count = 0
        self._is_unsaved = False  # Whether the user was last told that saving fails.
        # What was last printed, so that none of it is printed twice.
        self._board = ""
        self._message = ""
        self._prompt = ""

    def run(self) -> None:
        """Play until `quit`, the end of input or Ctrl-C, and then close the app."""
        self._app.store.tidy()
        try:
            meet(self._app, self._console)
            self._console.say(_("Type a point such as h8, or help."))
            while self._app.running:
                self._step()
        except EOFError:
            if self._console.interactive:
                leaving.offer_another_place(self._app, self._console, self._next_line)
        finally:
            self._close()

    def _close(self) -> None:
        app = self._app
        play = self._app.find(Play)
        app.close()
        app.store.deliver()
        self._tell_notices()
        if app.unsaved:
            leaving.print_unsaved_games(app, self._console)
        elif play and play.live.autosave.is_wanted and play.live.game.moves and not play.live.game.outcome:
            self._console.say(_("The game is saved."))

    def _step(self) -> None:
        """Poll the app, print what has changed, and obey the next line if it is due."""
        app = self._app
        play = cast(Play, app.activity)
        remote = _remote_seat(play)
        app.poll()
        if play.live.game.outcome:
            app.store.wait_while_saving(_FOR_THE_DISK)  # The result comes with its place on the leaderboard.
            app.poll_store()
        wait = app.wait_time()
        self._show(play)
        if remote and not remote.is_busy(play.live.match, Colour.BLACK):  # The opponent is gone for good.
            if remote.ended:
                raise remote.ended
            raise EOFError
        self._read(wait or _IDLE)
        progress = play.live.match, play.live.match.changes, play.live.match.offer
        if progress != self._progress or not self._lines:
            self._progress = progress
            self._waiting_since = app.clock()
        if not self._lines:
            return
        line = self._lines[0]
        if self._is_due(play, line):
            self._lines.popleft()
            self._prompt = ""
            self._waiting_since = app.clock()
            app.store.wait_while_saving(_FOR_THE_DISK)  # However quick a script is, a kill costs one move at most.
            app.perform(lambda: self._obey(play, line))
            if line and not meaning_of(line):  # A move was typed, so even the same message as before is printed.
                self._message = ""
        elif remote and remote.has_left and not self._console.interactive:
            raise EOFError  # A script would wait for ever.
        elif self._console.interactive:
            self._lines.popleft()
            self._console.say(_("That is not possible now."))
        elif remote and remote.is_stalled and any(map(_ends_the_game, self._lines)):
            self._lines.popleft()  # This line's turn may never come, and it must not hold up the one that leaves.
        else:
            time.sleep(wait or _IDLE)

    def _read(self, patience: float) -> None:
        """Queue the lines that have arrived. Wait up to `patience` seconds only if the queue is empty."""
        try:
            while len(self._lines) < _READ_AHEAD and _END not in self._lines:
                line = self._console.read(0 if self._lines else patience)
                if line is None:
                    return
                self._lines.append(line)
        except EOFError:
            self._lines.append(_END)

    def _next_line(self) -> str:
        """Wait for the next line and return it, or "" at the end of input."""
        while not self._lines:
            self._read(_IDLE)
        return self._lines.popleft().replace(_END, "")

    def _is_due(self, play: Play, line: str) -> bool:
        """Return whether a line is to be obeyed now.

        At a prompt, every line is. A script against the computer always waits for the prompt, but a person, or a
        script against another PC, may leave or use the words of `_ANY_TIME` sooner.
        """
        if self._prompt:
            return True
        remote = _remote_seat(play)
        if remote and _ends_the_game(line):
            return self._app.clock() - self._waiting_since >= self._patience(play, remote, line)
        if self._console.interactive and line == _END:
            return True
        at_once = self._console.interactive or remote
        return bool(at_once) and meaning_of(line) in _ANY_TIME and play.live.seats.is_ready

    def _patience(self, play: Play, remote: RemoteSeat, line: str) -> float:
        """Return the seconds to hold back a line that ends the game, so that a script sees the reply to its move."""
        if self._console.interactive or remote.is_stalled:
            return 0.0
        if not remote.is_linked:
            return _FOR_AN_ANSWER if meaning_of(line) == "resign" else 0.0
        if not play.live.seats.is_ready:
            return _FOR_AN_ANSWER
        if line != _END:
            return 0.0
        clocks = play.live.state.clocks
        mover = play.live.timekeeper.running
        if clocks and mover and clocks.left[mover] <= _FOR_A_CLOCK:
            return _FOR_A_MOVE + _FOR_A_CLOCK
        return _FOR_A_MOVE

    def _show(self, play: Play) -> None:
        """Print whatever is new: the board, notices, chat, the message and the prompt."""
        question = play.question()
        if question and question.wants_text and not self._console.interactive:
            play.answer(False)  # A script's next line is no name.
            question = None
        board = report.diagram(play.scene())
        if board != self._board:
            self._board = board
            self._prompt = ""
            self._console.say("\n" + board)
            self._tell_last_turn(play)
        self._tell_notices()
        self._tell_what_is_unsaved()
        chat = play.live.seats.opponent.chat
        if chat and chat.count > self._chat_count:
            new_count = chat.count - self._chat_count
            self._console.say("\n".join(words.chat(play.live)[-new_count:]))
            self._chat_count = chat.count
            self._prompt = ""
        message = "" if question or play.live.hints.is_busy else printable(play.message_text())
        if question and question.wants_text:
            message = printable(words.status(play.live))
        if message and message != self._message:
            self._console.say(message)
            self._prompt = ""
        self._message = message
        prompt = _prompt_for(play, question)
        if prompt and prompt != self._prompt:
            clocks = " ".join(play.live.timekeeper.text(colour) for colour in Colour).strip()
            self._console.prompt(printable(f"[{clocks}] {prompt}" if clocks else prompt))
        self._prompt = prompt

    def _tell_last_turn(self, play: Play) -> None:
        turns = play.live.game.turns
        if not turns:
            return
        last = turns[-1]
        owner = last.colour
        if play.live.match.opening_turn:  # In an opening, a player may place a stone of the other colour.
            owner = next(who for who, action in play.live.state.steps() if action == placing(last.point))
        player = printable(words.player(play.live, owner))
        self._console.say(f"{len(turns)}. {player}: {last.point or 'pass'}")

    def _tell_notices(self) -> None:
        while self._app.notices:
            self._console.say(printable(self._app.notice()))
            self._app.dismiss_notice()
            self._prompt = ""

    def _tell_what_is_unsaved(self) -> None:
        """Say what is unsaved when saving begins to fail, and say when it works again."""
        if bool(self._app.unsaved) != self._is_unsaved:
            self._is_unsaved = not self._is_unsaved
            self._console.say(printable(self._app.unsaved_text()) or _("Saving works again."))
            self._prompt = ""

    def _obey(self, play: Play, line: str) -> None:
        """Carry out one line: an answer, a word of the game or a move. Raise EOFError if the line leaves the game."""
        app = self._app
        say = self._console.say
        meaning = meaning_of(line)
        question = play.question()
        remote = _remote_seat(play)
        declines_another_game = meaning == "no" and play.live.game.outcome and not question
        if line == _END or meaning == "quit" or declines_another_game:
            raise EOFError
        if question and question.wants_text:
            play.typed = "" if meaning else line  # A word of the game is no name.
            play.answer(True)
            if meaning not in ("", "no"):
                self._obey(play, line)
        elif meaning == "help":
            say(_("Type a point, as h8 or 8h. X is Black and O is White. Five in a row wins."))
            say(_("Other words: regret, pass, draw, resign, hint, help, quit."))
            if remote:
                say(_("To chat, type say and your message."))
        elif meaning == "say" and remote:
            remote.chat.say(chat_text(line))
        elif question and meaning in ("yes", "no"):
            play.answer(meaning == "yes")
        elif play.live.game.outcome and meaning == "yes":
            play.play_again()
        elif meaning == "resign" and play.live.can(Resign()) and (remote or not question):
            play.do(Resign())  # Whoever types the word means it.
        elif question or (play.live.game.outcome and meaning != "regret"):
            if line:
                say(_("Please answer yes or no."))
        elif meaning == "swap" and play.live.can(Choose(Colour.BLACK)):
            play.do(Choose(Colour.WHITE if play.turn() is Colour.BLACK else Colour.BLACK))
        elif meaning in _COMMANDS and CommandTable(app).is_enabled(meaning):
            CommandTable(app).run(meaning)
            self._message = ""
        elif meaning:
            say(_("That is not possible now."))
        else:
            play.place_typed(line)


def _remote_seat(play: Play) -> RemoteSeat | None:
    opponent = play.live.seats.opponent
    return opponent if isinstance(opponent, RemoteSeat) else None


def _ends_the_game(line: str) -> bool:
    return line == _END or meaning_of(line) in ("quit", "resign")


def _prompt_for(play: Play, question: Question | None) -> str:
    """Return the prompt for what the user must type now, or "" if nothing is wanted."""
    if question:
        form = _("{question} (Enter skips)") if question.wants_text else _("{question} (yes/no)")
        return form.format(question=question.text)
    if play.live.match.offer:
        return ""
    if play.declarable_counts():
        return _("A number from 1 to {most}?").format(most=play.declarable_counts()[-1])
    if play.live.can(Declare(_TEN_OFFERS)):
        return _("black, white or 10?")
    if play.live.can(Choose(Colour.BLACK)):
        return _("black, white or two?") if play.live.can(Choose(None)) else _("black or white?")
    if play.live.game.outcome and play.live.seats.is_ready:
        return _("{question} (yes/no)").format(question=_("Play again?"))
    return words.status(play.live) if play.can_place() and not play.live.hints.is_busy else ""
