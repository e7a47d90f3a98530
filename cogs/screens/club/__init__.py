"""The screens of the club."""
