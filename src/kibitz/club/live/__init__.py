"""Hosts the tables that are being played, and keeps their time. It names no other subject."""
