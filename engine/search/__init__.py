"""The parts that computer players are built from, on bit masks. None of them names a game."""
