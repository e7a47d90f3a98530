"""Tables in channels: the domain layer."""
