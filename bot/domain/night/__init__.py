"""Card night: a tournament of several rounds, each played at tables of four."""
