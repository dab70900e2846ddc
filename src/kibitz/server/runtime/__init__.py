"""Serving: connections, their limits, memory, and stopping."""
