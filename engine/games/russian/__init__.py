"""Russian Rams («рамс»): two to five players write their points down to zero."""
