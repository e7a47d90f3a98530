"""Card nights: the handlers."""
