"""The manual and the About page, and the reading of the Markdown that they are written in."""
