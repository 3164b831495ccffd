"""Runs before the game in the .exe. miniaudio imports an HTTP client for internet radio, which the .exe leaves out."""

import sys

sys.modules["urllib.request"] = type(sys)("urllib.request")
