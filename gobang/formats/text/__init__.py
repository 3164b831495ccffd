"""Moves in h8 notation, as people type and paste them, and as playok writes them under tags like PGN's.

A line is moves, a field or prose, whatever stands round it. `words` has the grammar of moves, and `codes` that of
links. `prose` finds reasons to refuse a text, and never a stone. `lines` sorts each line with these three,
`sections` groups the lines into games, `turns` gives each stone its colour, and `reader` makes the records.
"""
