"""Listeners for Discord's gateway events."""
