"""The real `rams run` process against the fake Discord: races, failing requests, a full disk."""
