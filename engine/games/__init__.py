"""The games. Each has a package of its own, and a line in `registry.py`."""
