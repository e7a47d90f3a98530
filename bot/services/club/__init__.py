"""The club: the services layer."""
