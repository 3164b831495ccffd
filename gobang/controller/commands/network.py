"""The commands of the Network screen."""

from gobang.controller.commands.table import Table
from gobang.controller.online.lobby import Lobby
from gobang.i18n import N_

TABLE = Table()
add = TABLE.add

TABLE.group = N_("Network game")
add("call", N_("Call"), "Enter", Lobby, Lobby.call, lambda lobby: not (lobby.handshake.calling or lobby.question()))
add(
    "hang_up",
    N_("Hang up"),
    "Esc",
    Lobby,
    lambda lobby: lobby.handshake.hang_up(),
    lambda lobby: lobby.handshake.calling,
)
