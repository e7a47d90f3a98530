"""Tables in channels: the buttons layer."""
