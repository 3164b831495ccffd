"""`gobang play`: go straight into a game, in the window or the terminal."""

from __future__ import annotations

from argparse import Namespace
from functools import partial

from gobang.cli.launch import run_terminal, run_window
from gobang.cli.output import BAD_ARGUMENT, Failure
from gobang.controller.players.roster import with_current_names
from gobang.controller.shell.routes import Router
from gobang.i18n import _
from gobang.model.match_state import MatchState
from gobang.model.opening_rules import OPENING_RULES
from gobang.model.record import Info
from gobang.model.rules import Rule
from gobang.model.seats import PERSON, computer
from gobang.model.terms import Terms
from gobang.persistence.settings import Settings


def run(options: Namespace) -> None:
    _check_names(options)
    front_end = run_terminal if options.terminal else run_window
    front_end(partial(_begin, options, _terms(options)), options.data_dir, options.lang)


def _terms(options: Namespace) -> Terms:
    opening = OPENING_RULES[options.opening]
    rule = Rule(options.rule) if options.rule else Rule.RENJU if opening.is_for_renju else Rule.FREESTYLE
    if not opening.fits(options.size):
        raise Failure(_("This opening starts in the centre, so the size of the board must be odd."), BAD_ARGUMENT)
    return Terms(options.size, rule, None, opening)


def _begin(options: Namespace, terms: Terms, router: Router) -> None:
    if options.host is not None:
        router.host(options.host, terms)
    elif options.join is not None:
        router.join(options.join, terms)
    elif options.resume:
        _resume(router)
    else:
        white = computer(options.computer) if options.computer else PERSON
        router.play(MatchState.new(terms, _names(options, with_current_names(router.app)), (PERSON, white)))


def _check_names(options: Namespace) -> None:
    if (options.black or options.white) and (options.resume or options.host is not None or options.join is not None):
        raise Failure(_("--black and --white are only for a new game at this PC."), BAD_ARGUMENT)
    if options.white and options.computer:
        raise Failure(_("The computer has White, so --white cannot be given with --computer."), BAD_ARGUMENT)
    if options.black and options.black.casefold() == (options.white or "").casefold():
        raise Failure(_("One player cannot have both colours."), BAD_ARGUMENT)


def _names(options: Namespace, settings: Settings) -> Info:
    """With no name given, those who played last. Otherwise a seat without a name is a guest's."""
    if options.black is None and options.white is None:
        return Info(settings.black_name, settings.white_name)
    return Info(options.black or "", options.white or "")


def _resume(router: Router) -> None:
    app = router.app
    router.main_menu().resume()
    if app.activity.screen != "play":
        app.store.close()
        app.store.deliver()
        raise Failure("\n".join([*app.notice_texts(), _("There is no unfinished game.")]))
