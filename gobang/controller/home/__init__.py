"""The main menu, and the ways in from outside: files, the clipboard and music."""
