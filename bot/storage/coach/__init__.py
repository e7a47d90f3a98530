"""Leaks and drills: the storage layer."""
