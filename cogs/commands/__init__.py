"""The slash commands: their shapes and names. What they do is in `cogs/handlers/`."""
