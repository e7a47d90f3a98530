"""The machinery of the process: tasks, clocks, logs, logging in, and the expert's worker."""
