"""Practice, the guide, reviews and the daily: the delivery layer."""
