"""`/rams profile`, and the screens behind its buttons."""
