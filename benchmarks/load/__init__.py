"""The real bot process under load, against the fake Discord. See docs/measurements.md."""
