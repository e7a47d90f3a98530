"""Rules of thumb on bit masks. The plain player follows them, and so does every playout."""
