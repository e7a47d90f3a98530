"""What each tap and command does. `cogs/buttons.py` and `cogs/commands/` lead here."""
