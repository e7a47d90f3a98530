"""The games and their computer players. No I/O, clock, global randomness or text for players."""
