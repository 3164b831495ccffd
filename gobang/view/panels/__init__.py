"""The parts of a board screen. A panel is written once, and a screen lists those that it shows."""
