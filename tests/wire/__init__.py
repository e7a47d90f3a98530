"""The real `rams run` process against the stand-in: races, a failing Discord, a failing disk."""
