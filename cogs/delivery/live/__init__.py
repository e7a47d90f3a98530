"""The live message: one that is kept in step with a table, a card night or any other item."""
