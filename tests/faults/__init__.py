"""Trouble that takes minutes or days, under simcord's clock. `tests.wire` has the rest."""
