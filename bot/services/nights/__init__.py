"""Card nights: the services layer."""
