"""Study, the screen on which a record is edited."""
