"""Discord and nothing else: commands, taps, screens and their delivery."""
