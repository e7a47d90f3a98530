"""`/rams-admin check` against the fake Discord."""
