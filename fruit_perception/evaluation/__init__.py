"""Metrics of models and runs against ground truth."""
