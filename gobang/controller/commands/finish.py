"""The keys of the computer's continuation, where the arrows step although there is a cursor."""

from gobang.controller.coach.finish import Finish
from gobang.controller.commands.table import Table
from gobang.i18n import N_

TABLE = Table()

TABLE.group = N_("Show the finish")
TABLE.add("finish_next", N_("Next move"), "→", Finish, lambda c: c.step(0 if c.at_end else 1))
TABLE.add("finish_previous", N_("Previous move"), "←", Finish, lambda c: c.step(-1))
