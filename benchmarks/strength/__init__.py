"""How well the computer players play, and how fast the search plays out a deal."""
