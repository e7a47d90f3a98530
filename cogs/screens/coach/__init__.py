"""Leaks and drills: the screens layer."""
