"""Whether any timing of Sit down, Leave or End pays: `python -m benchmarks.fairness`."""
