"""The `run` and `evaluate` jobs: batches, result files and the report."""
