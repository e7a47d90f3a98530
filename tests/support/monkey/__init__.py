"""A seeded monkey: members of two servers do anything at all, and the invariants must hold."""
