"""`/rams-admin check`, which tries in one channel what the bot needs of Discord."""
