"""What outlives a deal: the process, its tables, its storage and its words."""
