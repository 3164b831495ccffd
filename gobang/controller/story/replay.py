"""The one board for every record. Captions, the review, the analysis, editing and the tree are switches on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping, Sequence

from gobang.art.scene import Scene
from gobang.controller.coach import fair_play
from gobang.controller.coach.analysis import Analysis
from gobang.controller.coach.finish import finish_command
from gobang.controller.coach.review import Review
from gobang.controller.coach.toolbox import position_commands
from gobang.controller.play.activity import Play
from gobang.controller.play.playing_on import practice_commands
from gobang.controller.records.cursor import OpenRecord, RecordCursor
from gobang.controller.records.record_activity import POINTER_FIRST, RecordActivity, rule_commands, set_record_rule
from gobang.controller.records.tree import TreeView, VariationTree
from gobang.controller.shell.activity import Activity, Question
from gobang.controller.shell.app import App
from gobang.controller.shell.background import Task
from gobang.controller.shell.display import Caption, Headline, Message, Option, PlayerCard, Tone
from gobang.controller.shell.handler import Handler, Handlers
from gobang.controller.story.story import Story
from gobang.controller.study.editing import Editing, Tool
from gobang.controller.study.moving import Mover
from gobang.controller.text import wording
from gobang.engine.coach.notes import Note
from gobang.formats import sgf
from gobang.i18n import _, language
from gobang.model.board import Colour, Point
from gobang.model.record import Record
from gobang.model.rules import Rule
from gobang.persistence.origin import Origin
from gobang.persistence.saved_game import game_id

if TYPE_CHECKING:
    from gobang.persistence.drafts import Draft

# While the arrows step through the record, letters move the pointer.
_STEPPING_KEYS = {"up": "W", "down": "S", "left": "A", "right": "D", "place": "J"}
_EDITING_KEYS = {**POINTER_FIRST, "captions": "", "spoilers": "", "cancel": ""}


class Replay(RecordActivity):
    """The activity that steps through a record, a move for each Enter. Only while Edit is on does it change the record.

    It joins the switches, each of which is a part of its own.
    """

    screen = "replay"

    def __init__(self, app: App, cursor: RecordCursor, draft: Draft | None = None) -> None:
        super().__init__(app, cursor)
        self.story = Story(self, self.is_narrated)
        self.review = Review(self)
        self.analysis = Analysis(app, self, cursor)
        self.editing = Editing(self, self._reread, draft)
        self.mover = Mover(self, self.editing)
        self.tree = VariationTree(cursor)
        self._has_variations = cursor.has_variations()
        self.shows_tree = self._has_variations
        self.pointer.hide()

    @classmethod
    def of(cls, app: App, record: Record, origin: Origin | None = None) -> Replay:
        return cls(app, RecordCursor(OpenRecord(record, origin)))

    # What is shown

    @property
    def help_topic(self) -> str:  # type: ignore[override]
        if self.review.is_on or self.analysis.is_on:
            return "coach" if self.review.is_on else "analysis"
        return "study" if self.editing.is_on or self.shows_tree else "classics"

    def switches_on(self) -> frozenset[str]:
        """Return the commands of those switches that are on and need most of the room beside the board."""
        switches = {"review": self.review.is_on, "analysis": self.analysis.is_on, "study": self.editing.is_on}
        return frozenset(name for name, is_on in switches.items() if is_on)

    @property
    def is_watched(self) -> bool:
        """Whether the record is simply watched, with no review, analysis or editing."""
        return not self.switches_on()

    def is_narrated(self) -> bool:
        """Return whether captions are shown. They give way to the other switches, which need their room."""
        return self.app.settings.captions and self.is_watched and not self._is_live()

    @property
    def shows_end_card(self) -> bool:
        return self.is_watched and self.story.epilogue.shows_card()

    def scene(self) -> Scene:
        scene = self.review.on_board(self.story.on_board(self.mover.scene()))._replace(numbers=self.numbers())
        if self.can_place():
            scene = scene._replace(pointer=self.pointer.shown(), to_place=self.editing.colour_to_place())
        return self.analysis.on_board(scene) if self.analysis.is_on else scene

    def turn(self) -> Colour | None:
        return self.cursor.line.turn(self.ply) if self.editing.is_on else super().turn()

    def caption(self) -> Caption:
        return self.review.caption() if self.review.is_on else self.story.caption()

    def next_label(self) -> str:
        return _("Next")

    def player_card(self, colour: Colour) -> PlayerCard:
        """Return a player's card. It is lit if the caption tells of that player's move."""
        card = super().player_card(colour)
        if self.is_narrated():
            return card._replace(is_lit=self.ply > 0 and self.cursor.line.turns[self.ply - 1].colour is colour)
        return card

    def headline(self) -> Headline | None:
        return self.story.epilogue.headline() if self.shows_end_card else None

    def key_moments(self) -> dict[int, Note]:
        return self.story.key_moments()

    def flags(self) -> Mapping[int, str]:
        return self.review.flags()

    def subtitle(self) -> str:
        if self.is_watched:
            return self.story.subtitle()
        return wording.record_terms(self.cursor.record) if self.cursor.record.rule_is_assumed else ""

    def terms_labels(self) -> tuple[str, str]:
        """Return the rule's name, with a question mark if it is only assumed, and the side to move."""
        record = self.cursor.record
        rule = wording.rule(record.rule) + ("?" if record.rule_is_assumed else "")
        return rule, wording.to_move(self.cursor.line.turn(self.ply))

    def message_text(self) -> str:
        return self.review.message_text() if self.review.is_on else self.story.message_text()

    def message(self) -> Message:
        if self.review.is_on:
            return super().message()
        if self.is_watched and not self.is_narrated():
            return Message() if self.mover.twins.continuations() else super().message()
        is_told_elsewhere = self.is_watched or self.analysis.is_on
        return Message() if is_told_elsewhere else Message(self.mover.foul_text(), Tone.ERROR)

    def comment(self) -> str:
        translated = "" if self.ply else sgf.root_text(self.cursor.record, "C" + language().upper())
        return translated or self.mover.comment()

    def status(self) -> str:
        unsaved = _("Unsaved edits") if self.unsaved else ""
        place = "" if self.story.epilogue.is_finishing else self.mover.status()
        if self.analysis.is_on:
            return wording.joined(self.progress(), unsaved, place or self.analysis.status())
        if self.review.is_on:
            return wording.joined(unsaved, place or self.review.status())
        if self.editing.is_on:
            return wording.joined(self.progress(), unsaved or _("Click, or press Space, to add a move"), place)
        return wording.joined(self.progress(), unsaved, place) if place else wording.joined(super().status(), unsaved)

    # What the panels of the switches ask

    def options_subtitle(self) -> str:
        return self.analysis.subtitle()

    def options(self) -> list[Option]:
        return self.analysis.options()

    def point_at_option(self, index: int | None) -> None:
        self.analysis.point_at(index)

    def chances(self) -> dict[int, float]:
        return self.review.chances()

    @property
    def shows_summary(self) -> bool:
        return self.review.shows_summary

    def next_mistake_label(self) -> str:
        return _("To remember") if self.review.is_at_the_last_remark() else _("Next mistake")

    def play_on_label(self) -> str:
        return _("Play on from move {number}").format(number=self.story.epilogue.move_to_play_again())

    def tool(self) -> Tool:
        return self.editing.tool

    def choose_tool(self, tool: Tool) -> None:
        self.editing.tool = tool

    def own_comment(self) -> str:
        """Return the comment that `write_comment` changes: that of the last move alone."""
        return self.cursor.line.node(self.ply).comment

    def write_comment(self, text: str) -> None:
        self.editing.write_comment(text)

    def tree_view(self, columns: range, rows: range) -> TreeView:
        return self.tree.view(columns, rows)

    # What the user does

    def commands(self) -> Handlers:
        app = self.app
        record = self.cursor.record
        may_coach = not app.forbids_help and (self.editing.is_on or not self._is_live())
        can_review = self.review.is_on or (may_coach and bool(self.cursor.own_line.moves))
        commands = {
            **self.stepper.commands(),
            **self.stepper.variation_commands(),
            **self.mover.commands(),
            **practice_commands(self),
            **rule_commands(record.rule, self._set_rule),
            **position_commands(app, self.cursor),
            **self.analysis.commands(),
            **(self.review.commands() if self.review.is_on else {}),
            **(self.story.commands() if self.is_narrated() else {}),
            "captions": Handler(self._toggle_captions, not self._is_live(), self.is_narrated()),
            "review": Handler(self.review.toggle, can_review, self.review.is_on),
            "study": Handler(self.toggle_editing, checked=self.editing.is_on),
            "tree": Handler(self._toggle_tree, checked=self.shows_tree),
            "keep_tried": Handler(self._keep_tried_moves, self.cursor.is_on_a_detour),
            "merge_file": Handler(self._merge_file),
            "find_comments": app.link("find_comments"),
            "diagram": app.link("diagram"),
            "encoding": app.link("encoding", self.origin().path is not None),
        }
        if self.can_place():
            commands.update(self.pointer.commands(), **self.placing_commands())
        if self.editing.is_on:
            commands.update(self.editing.commands())
            commands["hint"] = Handler(self.analysis.toggle, may_coach and not self.analysis.is_on)
        if may_coach and "win" not in commands:
            finish = finish_command(app, self.cursor)
            commands["finish"] = finish._replace(run=fair_play.as_help(app, record, finish.run))
        if may_coach and self.is_watched:
            commands.update(self.story.epilogue.commands())
        return commands

    def keys(self) -> Mapping[str, str]:
        """Return the keys that differ from the catalogue's. Where two switches share a key, one gives way."""
        keys = dict(_EDITING_KEYS if self.editing.is_on else _STEPPING_KEYS)
        if self.review.is_working:
            keys["captions"] = ""
        if self.review.remark:
            keys["find_position"] = ""
        return keys

    def toggle_editing(self) -> None:
        self.editing.toggle()
        if self.editing.is_on:
            self.pointer.take()
        else:
            self.pointer.hide()

    def can_place(self) -> bool:
        """Return whether moves can be tried. A plain game that is only watched stays as simple as a film."""
        return self._has_variations or self.shows_tree or self.analysis.is_on or self.editing.is_on

    def place(self, point: Point) -> None:
        if self.editing.tool is not Tool.MOVE:
            self.editing.use_tool(self.cursor.to_record(point))
        elif self.can_place():
            self.mover.play(point)
        elif not self.mover.follow(point) and self.ply in self.key_moments() and point not in self.scene().stones:
            self.story.find_the_move().click(point)

    def choose_option(self, index: int) -> None:
        self.mover.play_line(self.analysis.moves_of(index))

    def go_to_cell(self, column: int, row: int) -> None:
        self.tree.go_to(column, row)
        self.stepper.go_to(self.ply)

    # The activity's life

    @property
    def unsaved(self) -> bool:
        return self.editing.editor.unsaved

    def record(self) -> Record:
        return self.review.record()

    def objection(self, newcomer: Activity | None) -> Question | None:
        return self.editing.objection()

    def checkpoint(self) -> None:
        self.editing.draft.flush()

    def mark_saved(self, origin: Origin | None = None) -> None:
        super().mark_saved(origin)
        self.editing.mark_saved()

    def background_tasks(self) -> Sequence[Task]:
        return [self.stepper, *self.story.tasks(), self.review, self.analysis, self.editing.draft, self.mover.twins]

    def enter(self) -> None:
        super().enter()
        self.story.read_record()
        self.review.resume()

    def _reread(self) -> None:
        self.story.read_record()
        self.mover.twins.forget()
        self.review.forget()
        self._has_variations = self.cursor.has_variations()

    def _toggle_captions(self) -> None:
        """Turn the captions off, or turn them on and the switches that hide them off."""
        self.app.change_settings(captions=not self.is_narrated())
        for switch in (self.review, self.analysis):
            if switch.is_on:
                switch.toggle()
        self._turn_editing(False)

    def _turn_editing(self, on: bool) -> None:
        if self.editing.is_on != on:
            self.toggle_editing()

    def _toggle_tree(self) -> None:
        self.shows_tree = not self.shows_tree

    def _keep_tried_moves(self) -> None:
        self._turn_editing(True)
        self.editing.keep_tried_moves()

    def _merge_file(self) -> None:
        self.cursor.go_to(self.cursor.own_ply)
        self.app.go("merge_file", self.editing.editor, self._show_the_merge)

    def _show_the_merge(self) -> None:
        self._turn_editing(True)
        self.shows_tree = True
        self.cursor.rebuild_line()
        self._reread()

    def _set_rule(self, rule: Rule) -> None:
        """Set the record's rule. While Edit is on, that is an edit, which can be undone."""
        if self.editing.is_on:
            self.editing.editor.assign(self.cursor.record, rule=rule, rule_is_assumed=False)
        set_record_rule(self.app, self.cursor.record, rule)
        self._reread()

    def _is_live(self) -> bool:
        """Return whether the record is a game that is still being played.

        The coach's help would be an unrecorded hint there.
        """
        record_id = game_id(self.cursor.record)
        return bool(self.app.find(Play, lambda play: not play.live.game.outcome and play.live.state.id == record_id))
