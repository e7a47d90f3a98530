"""The real bot process under load, against the stand-in for Discord. See docs/capacity.md."""
