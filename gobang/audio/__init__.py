"""Sound effects and music. Only music needs miniaudio, which is imported on a background thread on first use."""
