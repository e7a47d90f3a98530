"""Whether the rating orders players of known strength, and whether it can be farmed."""
