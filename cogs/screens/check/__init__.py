"""`/rams-admin check`: the screens layer."""
