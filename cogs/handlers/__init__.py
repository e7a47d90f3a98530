"""What each tap and command does. `cogs/routes.py` and `cogs/commands/` lead here."""
