"""What outlives a deal: the tables, their storage, the services over both, and the process."""
