"""What outlives the process. Queries are plain functions of a connection, which a Database runs."""
