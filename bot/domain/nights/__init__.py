"""Card nights: the domain layer."""
