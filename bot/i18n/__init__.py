"""Text for players, from the Fluent catalogues in `bot/locales/`."""
