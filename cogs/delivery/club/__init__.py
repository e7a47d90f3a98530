"""The club: the delivery layer."""
