"""Leaks and drills: the handlers layer."""
