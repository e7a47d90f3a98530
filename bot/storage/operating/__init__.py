"""The bot's start, its backups and its chores: the storage layer."""
