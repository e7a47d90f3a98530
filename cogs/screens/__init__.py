"""Screens: pure functions from what may be seen to Discord components."""
