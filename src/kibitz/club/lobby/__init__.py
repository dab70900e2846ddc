"""Finding an opponent: who is here, challenges and seeks."""
