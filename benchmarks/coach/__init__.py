"""Measures whether the leaks that the coach names are true, and whether its drills are fair."""
