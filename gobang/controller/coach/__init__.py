"""The computer's help with a record: the review, the analysis, and the wins, threats and defences that it finds."""
