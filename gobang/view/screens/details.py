"""The screen for editing a record's details."""

from __future__ import annotations

from functools import partial

from gobang.controller.study.details import RESULTS, Details
from gobang.controller.text import wording
from gobang.i18n import _
from gobang.model.rules import Rule
from gobang.view.screens.form import Form


class DetailsScreen(Form[Details]):
    """The form for editing a record's players, event, date, result and rule."""

    def build(self) -> None:
        details = self.activity
        self.begin(_("Details"))
        titles = {"black": _("Black"), "white": _("White"), "event": _("Event"), "date": _("Date")}
        self.fields = {}
        for name, title in titles.items():
            self.fields[name] = self.field(self.form, getattr(details.fields, name), partial(details.change, name))
            self.add(title, self.fields[name])
        results = {key: wording.short_result(each.winner) if each else _("Unknown") for key, each in RESULTS.items()}
        rules = {rule: wording.rule(rule) for rule in Rule}
        result_row = self.choice(self.form, results, lambda: details.fields.result, partial(details.change, "result"))
        self.add(_("Result"), result_row)
        rule_row = self.choice(self.form, rules, lambda: details.fields.rule, partial(details.change, "rule"))
        self.add(_("Rule"), rule_row)
        self.end("keep_details")

    def take_focus(self) -> None:
        self.fields["black"].focus_set()
