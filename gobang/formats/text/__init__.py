"""Reading and writing move lists: moves in h8 notation, as people type them and as playok writes them under tags.

Each line is moves, a *field* (a statement such as `Rule: Renju`) or *prose* (any other text), and which it is does not
depend on the lines round it. `words` has the grammar of moves, and `codes` that of links. `prose` finds reasons to
refuse a text; prose never supplies a stone. `lines` classifies each line with these three, `sections` groups the lines
into games, `turns` gives each stone its colour, and `reader` makes the records.
"""
