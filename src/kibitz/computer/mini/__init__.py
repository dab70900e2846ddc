"""Plays and analyses the mini-games."""
