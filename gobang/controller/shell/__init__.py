"""What every feature builds on: the app, activities, commands, background tasks and sound."""
