"""The running program: its stack of activities, the routes between them, background tasks and the main menu."""
