"""The error for faults that whoever typed the command can put right."""


class CommandError(Exception):
    """`rams` prints the message as one line on standard error and exits with status 1."""
