"""The game-independent parts of the computer players.

`masks` stores a set of cards as an integer. `inference`, `sampler` and `worlds` deal the cards that
a seat cannot see. `batch` and `simulator` play many such deals at once in numpy, and `features`,
`network` and `policy` choose the moves in them. `trial` joins all this to one real decision.
"""
