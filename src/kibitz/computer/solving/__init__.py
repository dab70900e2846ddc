"""Exact results of two-seat line games."""
