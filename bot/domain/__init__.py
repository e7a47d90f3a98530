"""Tables, markers and members as values and plain functions. No I/O, asyncio or SQL."""
