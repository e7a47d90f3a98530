"""Swedish Rams: three to six players and a pot of markers."""
