"""The declaration of every kind of button, grouped by feature. See `base.Button`."""
