"""Getting screens to Discord: answers first, redraws merged, refusals respected."""
