"""The expert's search: deal the unseen cards many ways, and play each move out in each."""
