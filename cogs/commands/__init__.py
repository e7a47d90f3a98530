"""The slash commands' names and options. Their behaviour is in `cogs/handlers/`."""
