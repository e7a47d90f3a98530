"""Practice, the guide, reviews and the daily: the screens layer."""
