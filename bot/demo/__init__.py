"""The real bot on a simulated Discord, served to a browser. Needs the `demo` extra."""
