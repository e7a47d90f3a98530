"""The bot's start, its backups and its chores: the services layer."""
