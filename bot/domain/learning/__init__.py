"""Practice, the guide, reviews and the daily: the domain layer."""
