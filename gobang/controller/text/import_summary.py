"""What an import adds, in words."""

from __future__ import annotations

from gobang.i18n import _, ngettext
from gobang.persistence.carrying.importing import Additions


def will_add(additions: Additions) -> str:
    things = _listed(additions)
    return _("This adds {things}.").format(things=things) if things else _("No new games, players or stars are in it.")


def added(additions: Additions) -> str:
    things = _listed(additions)
    return _("Added: {things}.").format(things=things) if things else _("No new games, players or stars were in it.")


def _listed(additions: Additions) -> str:
    texts = [
        ngettext("{count} player", "{count} players", additions.players),
        ngettext("{count} game", "{count} games", additions.games),
        ngettext("{count} result", "{count} results", additions.results),
        ngettext("{count} leaderboard entry", "{count} leaderboard entries", additions.wins),
        ngettext("{count} star", "{count} stars", additions.stars),
        ngettext("{count} set of homework", "{count} sets of homework", additions.sets),
        ngettext("{count} event", "{count} events", additions.events),
    ]
    return _(", ").join(text.format(count=count) for text, count in zip(texts, additions) if count > 0)
