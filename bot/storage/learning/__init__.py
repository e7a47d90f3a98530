"""Practice, the guide, reviews and the daily: the storage layer."""
