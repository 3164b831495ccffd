"""Editing a record: the tools, the details, merging another record in, and the draft of unsaved edits."""
