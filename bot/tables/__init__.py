"""A table from lobby to summary. `step.py` is its pure logic and `service.py` keeps it running."""
