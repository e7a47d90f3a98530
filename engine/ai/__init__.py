"""Computer players. Each sees one `SeatView` and nothing else."""
