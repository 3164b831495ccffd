"""The manual and About."""
