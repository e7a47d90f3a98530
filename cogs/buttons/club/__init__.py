"""The buttons of the club."""
