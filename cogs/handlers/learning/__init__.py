"""Practice, the guide, reviews and the daily: the handlers layer."""
