"""The club: the domain layer."""
