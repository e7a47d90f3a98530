"""Live messages: public messages that are kept up to date with a table or another item."""
