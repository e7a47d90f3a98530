"""Leaks and drills: the services layer."""
