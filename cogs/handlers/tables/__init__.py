"""Tables in channels: the handlers layer."""
