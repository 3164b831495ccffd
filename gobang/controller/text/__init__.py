"""Wording that several features share, and a sentence for each error."""
