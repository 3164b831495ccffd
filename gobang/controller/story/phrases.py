"""The sentences that captions are made of. A fact's phrasings are used in rotation. They are for a child to read.

In a sentence, `player` has just moved and `opponent` is to move. `line` is a direction on the board.
"""

from __future__ import annotations

from gobang.engine.coach.notes import NoteKind
from gobang.i18n import N_
from gobang.model.openings import Assessment
from gobang.model.tactics import Shape

MADE = {
    Shape.FIVE: (N_("{player} makes five in a row."),),
    Shape.OPEN_FOUR: (N_("An open four! {player} can make five at {point} or {second}. One stone cannot block both."),),
    Shape.DOUBLE_FOUR: (N_("Two fours! {player} can make five at {point} or {second}. One stone cannot block both."),),
    Shape.FOUR_THREE: (N_("A four-three! {opponent} must block at {point}. Then the open three grows."),),
    Shape.FOUR: (
        N_("{player} has a four! {opponent} must block at {point}."),
        N_("{player} makes a four {line}. {opponent} must block at {point}."),
        N_("Another stone at {point} makes five. {opponent} must block the four."),
    ),
    Shape.DOUBLE_THREE: (N_("Two open threes! One stone cannot block both."),),
    Shape.OPEN_THREE: (
        N_("{player} has an open three. Watch out, {opponent}!"),
        N_("{player} makes an open three {line}."),
        N_("{player} attacks with an open three."),
    ),
    Shape.CLOSED_THREE: (
        N_("{player} has a closed three. One more stone makes it a four."),
        N_("{player} makes a closed three {line}."),
    ),
    Shape.DOUBLE_TWO: (N_("This stone makes two open twos."), N_("{player} makes two open twos with one stone.")),
    Shape.OPEN_TWO: (N_("{player} has an open two. It has room to grow."), N_("{player} makes an open two {line}.")),
}
ALSO_MADE = {  # These follow a sentence on what the same stone blocks.
    Shape.FOUR: (N_("It makes a four too, so {opponent} must block at {point}."),),
    Shape.OPEN_THREE: (N_("It hits back too, with an open three {line}."), N_("The same stone makes an open three.")),
    Shape.CLOSED_THREE: (N_("It also makes a closed three {line}."), N_("The same stone makes a closed three.")),
    Shape.DOUBLE_TWO: (N_("It also makes two open twos."),),
    Shape.OPEN_TWO: (N_("It also makes an open two {line}."), N_("The same stone makes an open two.")),
}
BLOCKED = {
    Shape.FOUR: (
        N_("{player} must block here, or {opponent} makes five."),
        N_("{player} blocks the four."),
        N_("{player} has to block the four."),
    ),
    Shape.OPEN_THREE: (
        N_("{player} blocks the open three before it grows."),
        N_("{player} blocks the open three {line}."),
    ),
    Shape.CLOSED_THREE: (
        N_("{player} shuts in {opponent}'s closed three."),
        N_("{player} blocks the closed three {line}."),
    ),
    Shape.OPEN_TWO: (
        N_("{player} gets in the way of {opponent}'s open two."),
        N_("{player} cuts off {opponent}'s open two {line}."),
    ),
}
QUIET = (N_("{player} plays a quiet move."),)
CENTRE = N_("{player} starts in the centre.")
FIRST_STONE = N_("{player} places the first stone.")
OPENING = N_("This opening is called {name}. {verdict}")
PASS = N_("{player} places no stone.")
FIRST_PASS = N_("{player} places no stone. If {opponent} passes too, the game is a draw.")
FOUL = N_("Black plays a forbidden point ({foul}), and loses.")
MISSED_FIVE = N_("{player} could have made five at {point}.")
ONE_END_BLOCKED = N_("{player} blocks one five, but {opponent} can still make five at {point}.")
FOUR_LEFT = N_("{opponent}'s four is not blocked, and can become five at {point}.")
THREE_LEFT = N_("{opponent} still has an open three.")
COUNTERED = N_("A four and an open three at once. But the block at {point} answers both.")
TRAPPED_FOUR = N_("The trap shuts! White has a four. Black may not block it: {point} is forbidden ({foul}).")
TRAPPED_THREE = N_("A trap: Black may not block it at {point}, which is forbidden ({foul}).")
NEWLY_FORBIDDEN = N_("{point} is now forbidden to Black ({foul}).")

NOTES = {
    NoteKind.ATTACK: (N_("The winning attack starts here. Nothing can stop it now."),),
    NoteKind.MISSED_WIN: (N_("But {player} had a sure win, starting at {point}."),),
    NoteKind.LOSING: (N_("Oops! Now {opponent} has a sure win. The computer would have played {point}."),),
    NoteKind.THREAT: (N_("A hidden threat! {player} is ready to win by fours, starting at {point}."),),
    NoteKind.PARRY: (N_("That seems to stop {opponent}'s win by fours."),),
    NoteKind.MISTAKE: (N_("The computer likes {point} better, but it is not sure."),),
}
LINES = {(1, 0): N_("along the row"), (0, 1): N_("in the column")}
DIAGONAL = N_("on the diagonal")

VERDICTS = {
    Assessment.BLACK_WINS: N_("Renju books say that Black can always win it."),
    Assessment.FAVOURS_BLACK: N_("Renju books say that it is good for Black."),
    Assessment.DISPUTED: N_("Renju books like Black here, some more than others."),
    Assessment.SLIGHTLY_BLACK: N_("Renju books say that it is a little better for Black."),
    Assessment.EVEN: N_("Renju books say that it is about even."),
    Assessment.SLIGHTLY_WHITE: N_("Renju books say that it is a little better for White."),
    Assessment.WHITE_WINS: N_("Renju books say that White can always win it."),
}
