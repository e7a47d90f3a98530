"""What every game is made of: cards, tricks, moves, events, a deal, its views and its record."""
