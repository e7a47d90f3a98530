"""Erasing people: the services layer."""
