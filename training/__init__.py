"""Trains the expert's networks by self-play. It is not part of the installed bot."""
