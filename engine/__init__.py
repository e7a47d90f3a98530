"""The rules of both games. No I/O, clock, global randomness or player-facing text."""
