"""Thinks for the club, in worker processes: the computer's moves, hints, and any other job."""
