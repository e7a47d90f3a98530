"""Card nights: the screens."""
