"""The window: everything that uses Tk."""
