"""Erasing people: the storage layer."""
