"""Every command's label and keys, by feature, and the menus.

This module is plain data, so opening a menu loads no feature. A command's first key is never a bare letter, which an
input method would swallow.
"""

from __future__ import annotations

from typing import Callable, NamedTuple

from gobang.i18n import N_, _


class Command(NamedTuple):
    """The label and the keys of a command. What the command does is up to each activity."""

    label: str
    keys: str = ""
    is_switch: bool = False  # The command is on or off, and has a tick while it is on.


_FEATURES = {
    N_("Questions"): {
        "agree": Command(N_("Take the first answer"), "Enter"),
        "yes": Command(N_("Answer yes"), "Ctrl+Enter Y"),
        "withdraw": Command(N_("Choose neither"), "Esc"),
        "no": Command(N_("Answer no"), "Esc N"),
        "dismiss": Command(N_("Close the message"), "Esc"),
        "save_elsewhere": Command(N_("Save the game elsewhere…")),
        "leave_unsaved": Command(N_("Leave anyway")),
    },
    N_("Network game"): {"call": Command(N_("Call"), "Enter"), "hang_up": Command(N_("Hang up"), "Esc")},
    N_("In a game"): {
        "up": Command(N_("Cursor up"), "↑ W"),
        "down": Command(N_("Cursor down"), "↓ S"),
        "left": Command(N_("Cursor left"), "← A"),
        "right": Command(N_("Cursor right"), "→ D"),
        "place": Command(N_("Place a stone"), "Space Enter J"),
        "confirm_move": Command(N_("Place it here")),
        "type": Command(N_("Type a move"), "Ctrl+J T"),
        "chat": Command(N_("Chat"), "Ctrl+F C"),
        "regret": Command(N_("Take back"), "Ctrl+Z R"),
        "hint": Command(N_("Hint"), "Ctrl+H"),
        "pause": Command(N_("Pause"), "F3 P", is_switch=True),
        "resume": Command(N_("Resume"), "Enter Space"),
        "take_black": Command(N_("Take Black"), "Ctrl+1 1"),
        "take_white": Command(N_("Take White"), "Ctrl+2 2"),
        "add_two": Command(N_("Add two stones"), "Ctrl+3 3"),
        "offer_ten": Command(N_("Offer 10 fifth moves"), "Insert 0"),
        "openings": Command(N_("Choose an opening…"), "Home"),
        "pass": Command(N_("Pass")),
        "hurry": Command(N_("Move now"), "F6 M"),
        "draw": Command(N_("Offer a draw"), "Ctrl+D"),
        "resign": Command(N_("Resign"), "Ctrl+G"),
        "restart": Command(N_("Restart"), "Ctrl+R"),
        "again": Command(N_("Play again"), "Ctrl+R"),
        "fairer": Command(N_("Again, with a head start")),
        "next_level": Command(N_("Try the next level")),
        "black_player": Command(N_("Who plays Black…")),
        "white_player": Command(N_("Who plays White…")),
        "earlier": Command(N_("Look at an earlier move"), "PgUp"),
        "later": Command(N_("Look at a later move"), "PgDn"),
        "present": Command(N_("Back to the game"), "End"),
        "replay": Command(N_("Replay this game"), "Ctrl+Y"),
    },
    N_("In a list"): {
        "choose": Command(N_("Open"), "Enter"),
        "rename": Command(N_("Rename"), "F2"),
        "delete": Command(N_("Delete"), "Delete"),
        "sort": Command(N_("Sort by the next column"), "F6"),
        "next_table": Command(N_("Next table"), "→"),
        "previous_table": Command(N_("Previous table"), "←"),
        "next_page": Command(N_("Next page"), "PgDn"),
        "previous_page": Command(N_("Previous page"), "PgUp"),
        "this_month": Command(N_("This month"), "F3", is_switch=True),
        "details": Command(N_("Details"), "Ctrl+D", is_switch=True),
        "clear": Command(N_("Clear the table"), "Ctrl+Delete"),
    },
    N_("Replaying"): {
        "next": Command(N_("Next move"), "Enter →"),
        "previous": Command(N_("Previous move"), "Backspace ←"),
        "first": Command(N_("First move"), "Home"),
        "last": Command(N_("Last move"), "End"),
        "variation": Command(N_("Next variation"), "↓ F6"),
        "variation_before": Command(N_("Previous variation"), "↑"),
        "autoplay": Command(N_("Autoplay"), "Space", is_switch=True),
        "key_moment": Command(N_("Next key moment"), "PgDn Ctrl+PgDn"),
        "key_moment_before": Command(N_("Previous key moment"), "PgUp Ctrl+PgUp"),
        "find_move": Command(N_("Find the move"), "Ctrl+H"),
        "captions": Command(N_("Captions"), "F3", is_switch=True),
        "spoilers": Command(N_("Show endings"), "F2", is_switch=True),
        "rotate": Command(N_("Rotate the board"), "Ctrl+→"),
        "mirror": Command(N_("Mirror the board"), "Ctrl+←"),
        "rule": Command(N_("Another rule"), "Ctrl+F6"),
        "freestyle": Command(N_("Freestyle"), is_switch=True),
        "standard": Command(N_("Standard"), is_switch=True),
        "renju": Command(N_("Renju"), is_switch=True),
        "play_from_here": Command(N_("Play from here"), "Ctrl+P"),
        "drill": Command(N_("Guess or drill the moves"), "Ctrl+G"),
        "next_round": Command(N_("Go on in a drill"), "Enter"),
        "tree": Command(N_("Tree"), is_switch=True),
        "find_comments": Command(N_("Search the comments…"), "/"),
        "game_puzzle": Command(N_("A puzzle from this game")),
        "play_the_moment": Command(N_("Play on from that move")),
        "keep": Command(N_("Keep as a classic"), "Ctrl+E"),
    },
    N_("Study"): {
        "study": Command(N_("Study and edit"), "Ctrl+F2", is_switch=True),
        "keep_tried": Command(N_("Keep these moves")),
        "merge_file": Command(N_("Merge a file in…")),
        "tool": Command(N_("Next tool"), "F2"),
        "comment": Command(N_("Write a comment"), "Ctrl+J"),
        "prune": Command(N_("Delete this variation"), "Delete"),
        "promote": Command(N_("Make it the main line"), "Insert"),
        "undo": Command(N_("Undo"), "Ctrl+Z"),
        "redo": Command(N_("Redo"), "Ctrl+Y"),
        "discard": Command(N_("Discard"), "Ctrl+Delete"),
        "other_side": Command(N_("Other side to move"), "F3"),
        "edit_details": Command(N_("Names, event and result…"), "Ctrl+D"),
        "keep_details": Command(N_("OK"), "Enter"),
    },
    N_("Analysis"): {
        "analysis": Command(N_("Analysis"), "Ctrl+W", is_switch=True),
        "more_lines": Command(N_("Number of lines")),
        "more_time": Command(N_("Time for each position")),
        "other_engine": Command(N_("Ask another engine…"), is_switch=True),
        "win_by_fours": Command(N_("Find a win by fours"), "Ctrl+1"),
        "win_by_threats": Command(N_("Find a win by fours and threes"), "Ctrl+2"),
        "threat": Command(N_("What is the threat?"), "Ctrl+3"),
        "defences": Command(N_("All defences"), "F5"),
        "find_position": Command(N_("Find this position"), "Ctrl+R"),
        "in_classics": Command(N_("Classics"), is_switch=True),
        "in_own_games": Command(N_("Mine"), is_switch=True),
        "in_file": Command(N_("File…"), is_switch=True),
        "in_folder": Command(N_("Folder…"), is_switch=True),
        "found_games": Command(N_("Show the games"), "Ctrl+G"),
    },
    N_("Files"): {
        "open": Command(N_("Open…"), "Ctrl+O"),
        "folder": Command(N_("Open a folder…"), "Ctrl+F3"),
        "encoding": Command(N_("Another encoding"), "Ctrl+8"),
        "save_as": Command(N_("Save as…"), "Ctrl+S"),
        "picture": Command(N_("Export a picture…"), "Ctrl+F12"),
        "copy_picture": Command(N_("Copy a picture")),
        "diagram": Command(N_("Diagram…")),
        "print": Command(N_("Print…")),
        "copy": Command(N_("Copy the game"), "Ctrl+C"),
        "copy_moves": Command(N_("Copy the moves"), "Ctrl+X"),
        "paste": Command(N_("Paste a game"), "Ctrl+V"),
    },
    N_("Review"): {
        "review": Command(N_("Review"), "Ctrl+A", is_switch=True),
        "mistake": Command(N_("Next mistake"), "PgDn"),
        "mistake_before": Command(N_("Previous mistake"), "PgUp"),
        "win": Command(N_("Show the win"), "Ctrl+F"),
        "try_again": Command(N_("Try again"), "Ctrl+R"),
        "cancel": Command(N_("Stop the review"), "F3"),
        "finish": Command(N_("Show the finish"), "Ctrl+F"),
    },
    N_("Lessons and puzzles"): {
        "clue": Command(N_("Hint"), "Ctrl+H H"),
        "retry": Command(N_("Try again"), "Ctrl+R R"),
        "next_task": Command(N_("Next one"), "PgDn"),
        "previous_task": Command(N_("Previous one"), "PgUp"),
        "go_on": Command(N_("Go on after a puzzle"), "Enter"),
        "follow_path": Command(N_("Carry on"), "Enter"),
        "next_stage": Command(N_("Next stage"), "Enter"),
        "skip_ahead": Command(N_("Too easy? Skip ahead")),
        "prizes": Command(N_("Prizes")),
        "take_lesson": Command(N_("Try it in a lesson")),
        "daily": Command(N_("Puzzle of the day"), "Ctrl+D"),
        "revise": Command(N_("Try again"), "Ctrl+R"),
        "own_puzzles": Command(N_("From my games")),
    },
    N_("Club"): {
        "club": Command(N_("Club…")),
        "class_sets": Command(N_("Sets for the class")),
        "new_set": Command(N_("New set")),
        "move_up": Command(N_("Move the puzzle up"), "Ctrl+PgUp"),
        "move_down": Command(N_("Move the puzzle down"), "Ctrl+PgDn"),
        "retitle": Command(N_("Title…")),
        "hand_in": Command(N_("Hand in")),
        "class_list": Command(N_("Paste a class list")),
        "add_names": Command(N_("Add these players")),
        "export_all": Command(N_("Export everything…")),
        "export_player": Command(N_("Export one player…")),
        "import_file": Command(N_("Import a file…")),
        "import_folder": Command(N_("Import a folder…")),
        "add_records": Command(N_("Add")),
        "events": Command(N_("Events")),
        "new_event": Command(N_("New event")),
        "enter_all": Command(N_("Everybody plays")),
        "enter_name": Command(N_("Add a name…")),
        "pair": Command(N_("Pair a round")),
        "unpair": Command(N_("Unpair")),
        "forfeits": Command(N_("Forfeits"), is_switch=True),
        "earlier_round": Command(N_("Earlier round"), "Ctrl+PgUp"),
        "later_round": Command(N_("Later round"), "Ctrl+PgDn"),
        "homework": Command(N_("Homework"), "Ctrl+F4"),
        "make_puzzle": Command(N_("Add this position to homework")),
        "to_homework": Command(N_("Add to homework"), "Insert"),
        "solve": Command(N_("Solve as puzzles"), "F3"),
        "answers": Command(N_("Answers"), "F3"),
    },
    N_("Players"): {
        "who": Command(N_("Who is playing?")),
        "claim": Command(N_("Keep these stars…")),
        "players": Command(N_("Players"), "Ctrl+F10"),
        "new_player": Command(N_("New player"), "Insert"),
        "save_table": Command(N_("Save the table…"), "F3"),
        "edit_player": Command(N_("Name, face and help…"), "F2"),
        "save_player": Command(N_("OK"), "Enter"),
        "own_warnings": Command(N_("Warn of threes and fours"), is_switch=True),
        "own_confirm": Command(N_("Confirm each move"), is_switch=True),
        "merge": Command(N_("Merge…")),
        "remove": Command(N_("Remove")),
    },
    N_("Appearance"): {
        "background": Command(N_("Next background"), "F7 B"),
        "light": Command(N_("Light wood"), is_switch=True),
        "dark": Command(N_("Dark wood"), is_switch=True),
        "paper": Command(N_("Paper and ink"), is_switch=True),
        "contrast": Command(N_("High contrast"), is_switch=True),
        "colour": Command(N_("Background colour…"), "Ctrl+F7", is_switch=True),
        "numbers": Command(N_("Move numbers"), "Ctrl+M", is_switch=True),
        "coordinates": Command(N_("Coordinates"), "Ctrl+4", is_switch=True),
        "in_squares": Command(N_("Stones inside the squares"), "Ctrl+5", is_switch=True),
        "warnings": Command(N_("Warn of threes and fours"), "Ctrl+6", is_switch=True),
        "confirm": Command(N_("Confirm each move"), "Ctrl+7", is_switch=True),
        "large_text": Command(N_("Larger text"), "Ctrl+F11", is_switch=True),
        "motion": Command(N_("Animation"), is_switch=True),
        "full_screen": Command(N_("Full screen"), "F11", is_switch=True),
    },
    N_("Music"): {
        "player": Command(N_("Music player…"), "Ctrl+F8"),
        "music": Command(N_("Play music"), "F8", is_switch=True),
        "next_track": Command(N_("Next track"), "F9"),
        "shuffle": Command(N_("Shuffle"), "Ctrl+F9", is_switch=True),
        "louder": Command(N_("Louder"), "Ctrl+↑"),
        "quieter": Command(N_("Quieter"), "Ctrl+↓"),
        "muted": Command(N_("Mute"), "Ctrl+0", is_switch=True),
        "effects": Command(N_("Stone sounds"), "Ctrl+9", is_switch=True),
        "music_files": Command(N_("Files…")),
        "music_folder": Command(N_("Folder…")),
        "own_music": Command(N_("Gobang's own piece")),
    },
    N_("Everywhere"): {
        "continue": Command(N_("Continue"), "F5"),
        "new": Command(N_("Two players"), "Ctrl+N"),
        "options": Command(N_("Names, rule and size…"), "Ctrl+T"),
        "computer": Command(N_("Play the computer…"), "Ctrl+U"),
        "start": Command(N_("Start"), "Enter"),
        "more_options": Command(N_("More options…")),
        "tournament": Command(N_("Clocks, openings and engines…")),
        "network": Command(N_("Network game…"), "Ctrl+I"),
        "load": Command(N_("Saved games"), "Ctrl+L"),
        "classics": Command(N_("Classic games"), "Ctrl+K"),
        "leaderboard": Command(N_("Leaderboard"), "Ctrl+B"),
        "puzzles": Command(N_("Lessons and puzzles"), "Ctrl+F5"),
        "settings": Command(N_("Settings")),
        "language": Command(N_("中文"), "F4"),
        "help": Command(N_("Help"), "F1"),
        "browser": Command(N_("Manual in the browser"), "Ctrl+F1"),
        "about": Command(N_("About"), "F12"),
        "back": Command(N_("Back"), "Esc"),
        "main_menu": Command(N_("Main menu")),
        "exit": Command(N_("Exit"), "Ctrl+Q"),
    },
}
CATALOGUE = {name: command for commands in _FEATURES.values() for name, command in commands.items()}

# An & marks the letter that opens a menu with Alt, a | is a separator, and a name with a capital is a submenu.
MENUS = {
    N_("&Game"): "new options computer network continue | load open Files | settings main_menu exit",
    N_("&Play"): "regret hint hurry pause More | draw resign restart again | players leaderboard",
    N_("&Replay"): "classics replay | Step Show Rule encoding find_comments | Practise keep | study Edit",
    N_("&Coach"): "puzzles to_homework | review mistake mistake_before win try_again finish | analysis Position | club",
    N_("&Help"): "help browser about",
}
SUBMENUS = {
    N_("Files"): "folder | save_as picture diagram print | copy copy_moves copy_picture paste",
    N_("More"): "type chat pass | earlier later present | black_player white_player",
    N_("Step"): "next previous first last variation autoplay | key_moment key_moment_before",
    N_("Show"): "captions tree spoilers | rotate mirror",
    N_("Rule"): "freestyle standard renju",
    N_("Practise"): "find_move drill play_from_here",
    N_("Edit"): "tool comment other_side edit_details | keep_tried merge_file | prune promote undo redo discard",
    N_("Position"): "win_by_fours win_by_threats threat defences | find_position make_puzzle other_engine",
}
# The main menu's entries that the digits choose, from 1.
NUMBERED = ("new", "load", "classics", "leaderboard", "help", "about", "exit")


def key_list() -> dict[str, list[tuple[str, str]]]:
    """Return the label and the keys of every command that has a key, grouped by the translated feature name."""
    return {
        _(feature): [_label_and_keys(command) for command in commands.values() if command.keys]
        for feature, commands in _FEATURES.items()
    }


def _label_and_keys(command: Command) -> tuple[str, str]:
    return _(command.label), ",  ".join(command.keys.split())


def usable(entries: str, is_enabled: Callable[[str], bool]) -> list[str]:
    """Return those of a menu's entries that can be used now. A separator stays only between two such entries."""
    shown: list[str] = []
    for group in entries.split("|"):
        names = [name for name in group.split() if any(map(is_enabled, SUBMENUS.get(name, name).split()))]
        shown += ["|", *names] if shown and names else names
    return shown
