"""Tables in channels: the delivery layer."""
