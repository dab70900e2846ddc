"""A teacher's lesson: who is playing, pairing the class, and lesson mode."""
