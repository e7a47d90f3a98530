"""Tables in channels: the services layer."""
