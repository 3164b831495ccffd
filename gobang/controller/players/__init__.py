"""The remembered players: choosing one, their records, and the table of them all."""
