"""Commands that are typed in a terminal: `rams run`, `rams replay` and the rest."""
