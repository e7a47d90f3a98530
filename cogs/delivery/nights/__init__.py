"""Card nights: the delivery layer."""
