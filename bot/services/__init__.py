"""What the cogs and the command line may ask for: the domain, kept in storage and running."""
