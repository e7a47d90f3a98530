"""The services that the cogs and the command line call. They join the domain to storage."""
