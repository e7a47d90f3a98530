"""What each tap and command does. `cogs/taps.py` and `cogs/commands/` lead here."""
