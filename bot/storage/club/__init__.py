"""The club: the storage layer."""
