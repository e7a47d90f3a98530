"""Listeners for what Discord tells us unasked."""
