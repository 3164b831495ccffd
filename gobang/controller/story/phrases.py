"""The sentences that captions are made of. A fact's phrasings are used in rotation, and the first explains its term.

In a sentence, `player` has just moved and `opponent` is to move. `line` is a direction on the board.
"""

from __future__ import annotations

from gobang.engine.coach.notes import NoteKind
from gobang.i18n import N_
from gobang.model.openings import Assessment
from gobang.model.tactics import Shape

MADE = {
    Shape.FIVE: (N_("{player} makes five in a row."),),
    Shape.OPEN_FOUR: (
        N_("An open four: {player} can make five at {point} or at {second}, and only one can be blocked."),
    ),
    Shape.DOUBLE_FOUR: (
        N_("Two fours at once: {player} can make five at {point} or at {second}, and only one can be blocked."),
    ),
    Shape.FOUR_THREE: (
        N_("A four-three! {opponent} must block the four at {point}, and then the three becomes an open four."),
    ),
    Shape.FOUR: (
        N_("A four: one more stone at {point} would make five, so {opponent} must block there."),
        N_("{player} makes a four {line}. {opponent} must block at {point}."),
        N_("{player} threatens five at {point}, and leaves {opponent} no choice."),
    ),
    Shape.DOUBLE_THREE: (N_("Two open threes at once, and one stone cannot block both."),),
    Shape.OPEN_THREE: (
        N_("An open three: left alone, it becomes an open four, which cannot be blocked."),
        N_("{player} makes an open three {line}."),
        N_("{player} attacks with an open three, and threatens an open four."),
    ),
    Shape.CLOSED_THREE: (
        N_("A closed three: it forces nothing yet, but one more stone makes it a four."),
        N_("{player} makes a closed three {line}, which can become a four."),
    ),
    Shape.DOUBLE_TWO: (
        N_("Two open twos meet at this stone, and each can grow into an open three."),
        N_("{player} makes two open twos with one stone."),
    ),
    Shape.OPEN_TWO: (
        N_("An open two: one more stone in this line would make an open three."),
        N_("{player} makes an open two {line}."),
        N_("{player} has two stones {line}, with room for an open three."),
    ),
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
        N_("A forced block: {opponent} would have made five here."),
        N_("{player} blocks the four."),
        N_("{player} has to block the four."),
    ),
    Shape.OPEN_THREE: (
        N_("{player} blocks the open three before it becomes an open four."),
        N_("{player} blocks the open three {line}."),
        N_("{player} answers the open three with a block."),
    ),
    Shape.CLOSED_THREE: (
        N_("{player} shuts in {opponent}'s three, which can no longer become a four."),
        N_("{player} shuts in {opponent}'s three {line}."),
    ),
    Shape.OPEN_TWO: (
        N_("{player} gets in the way of {opponent}'s open two."),
        N_("{player} cuts off {opponent}'s open two {line}."),
    ),
}
QUIET = (N_("A quiet move: it makes no four and no open three."), N_("{player} plays a quiet move."))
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
TRAPPED_FOUR = N_("The trap shuts: White makes a four, and Black may not block it, as {point} is forbidden ({foul}).")
TRAPPED_THREE = N_("A trap: Black may not block it at {point}, which is forbidden ({foul}).")
NEWLY_FORBIDDEN = N_("{point} is now forbidden to Black ({foul}).")

NOTES = {
    NoteKind.ATTACK: (N_("The winning attack starts here: the computer proves that no defence stops it."),),
    NoteKind.MISSED_WIN: (N_("But {player} had a sure win, starting at {point}."),),
    NoteKind.LOSING: (
        N_("This move loses: {opponent} now has a sure win. With {point} instead, the computer finds none."),
    ),
    NoteKind.THREAT: (
        N_("A hidden threat: left alone, {player} would win by one four after another, starting at {point}."),
        N_("{player} now threatens to win by fours, starting at {point}."),
    ),
    NoteKind.PARRY: (
        N_("The computer no longer finds {opponent}'s win by fours."),
        N_("It meets the threat: the computer finds no win by fours now."),
    ),
    NoteKind.MISTAKE: (N_("The computer prefers {point}, but that is only its estimate."),),
}
LINES = {(1, 0): N_("along the row"), (0, 1): N_("in the column")}
DIAGONAL = N_("on the diagonal")

VERDICTS = {
    Assessment.BLACK_WINS: N_("In classical Renju theory, Black wins it with perfect play."),
    Assessment.FAVOURS_BLACK: N_("In classical Renju theory, it favours Black."),
    Assessment.DISPUTED: N_("In classical Renju theory, it favours Black, though experts differ on how much."),
    Assessment.SLIGHTLY_BLACK: N_("In classical Renju theory, it slightly favours Black."),
    Assessment.EVEN: N_("In classical Renju theory, it is about even."),
    Assessment.SLIGHTLY_WHITE: N_("In classical Renju theory, it slightly favours White."),
    Assessment.WHITE_WINS: N_("In classical Renju theory, White wins it with perfect play."),
}
