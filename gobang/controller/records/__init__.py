"""A cursor on a record, and what is done with one: replay, study, guess, opening and saving files."""
