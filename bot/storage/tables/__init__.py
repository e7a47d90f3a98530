"""Tables in channels: the storage layer."""
