"""Runs the expert player in a process of its own, so that no tap waits while it thinks."""
