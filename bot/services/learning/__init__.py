"""Practice, the guide, reviews and the daily: the services layer."""
