"""Moves in h8 notation, as people type and paste them, and as playok writes them under tags like PGN's.

Reading takes four steps. `lines` finds what each line says, with `words` for its moves, `codes` for links
and `hints` for the other words.
`sections` groups the lines into games. `colours` gives each stone its colour. `reader` makes the records.
What one of them cannot read for certain, it refuses.
"""
