"""Tables in channels: the screens layer."""
