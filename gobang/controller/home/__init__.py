"""The main menu, opening files and the clipboard, the music player, and leaving with unsaved work."""
