"""What only several nodes need. PostgreSQL decides everything, and Redis makes news travel faster."""
