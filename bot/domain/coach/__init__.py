"""Leaks and drills: the domain layer."""
