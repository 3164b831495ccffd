"""`gobang play`: go straight into a game, in the window or the terminal."""

from __future__ import annotations

from argparse import Namespace
from functools import partial

from gobang.cli.launch import run_terminal, run_window
from gobang.cli.output import BAD_ARGUMENT, Failure
from gobang.controller.home.main_menu import MainMenu
from gobang.controller.play.activity import Play
from gobang.controller.players.roster import with_current_names
from gobang.controller.shell.app import App
from gobang.i18n import _
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import FREE, OPENING_RULES
from gobang.model.record import Info
from gobang.model.rules import Rule
from gobang.model.seats import PERSON, computer
from gobang.model.terms import Terms
from gobang.persistence.settings import Settings


def run(options: Namespace) -> None:
    _check_names(options)
    _check_head_start(options)
    front_end = run_terminal if options.terminal else run_window
    begin = partial(_begin, options, _terms(options))
    front_end(begin, options.data_dir, options.lang)


def _terms(options: Namespace) -> Terms:
    opening = OPENING_RULES[options.opening]
    rule = Rule(options.rule) if options.rule else opening.rule_or(Rule.FREESTYLE)
    if not opening.fits(options.size):
        raise Failure(_("This opening starts in the centre, so the size of the board must be odd."), BAD_ARGUMENT)
    return Terms(options.size, rule, None, opening)


def _is_network_game(options: Namespace) -> bool:
    return options.host is not None or options.join is not None


def _begin(options: Namespace, terms: Terms, app: App) -> None:
    if _is_network_game(options):
        _open_lobby(app, options, terms)
    elif options.resume:
        _resume(app)
    else:
        white = computer(options.computer) if options.computer else PERSON
        names = _names(options, with_current_names(app))
        state = MatchState.new(terms, names, (PERSON, white))
        app.start(Play(app, state.with_head_start(options.head_start)))


def _open_lobby(app: App, options: Namespace, terms: Terms) -> None:
    from gobang.controller.online import lobby  # Imported late, because it loads the network code.

    if options.host is not None:
        lobby.host(app, options.host, terms)
    else:
        lobby.join(app, options.join, terms)


def _check_names(options: Namespace) -> None:
    if (options.black or options.white) and (options.resume or _is_network_game(options)):
        raise Failure(_("--black and --white are only for a new game at this PC."), BAD_ARGUMENT)
    if options.white and options.computer:
        raise Failure(_("The computer has White, so --white cannot be given with --computer."), BAD_ARGUMENT)
    if options.black and options.black.casefold() == (options.white or "").casefold():
        raise Failure(_("One player cannot have both colours."), BAD_ARGUMENT)


def _check_head_start(options: Namespace) -> None:
    if options.head_start and (options.resume or _is_network_game(options) or OPENING_RULES[options.opening] != FREE):
        raise Failure(_("--head-start is only for a new game at this PC, with no opening rule."), BAD_ARGUMENT)


def _names(options: Namespace, settings: Settings) -> Info:
    """Return the players' names. If neither is given, they are those of the last game.

    If only one is given, the other seat is a guest's.
    """
    if options.black is None and options.white is None:
        lone_player = settings.player_name if options.computer else ""
        return Info(lone_player or settings.black_name, settings.white_name)
    return Info(options.black or "", options.white or "")


def _resume(app: App) -> None:
    """Continue the last unfinished game, or raise `Failure` if there is none."""
    menu = MainMenu(app)
    app.start(menu)
    menu.resume()
    if not isinstance(app.activity, Play):
        app.store.close()
        app.store.deliver()
        raise Failure("\n".join([*app.notice_texts(), _("There is no unfinished game.")]))
