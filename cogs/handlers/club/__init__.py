"""What the club's commands and buttons do."""
