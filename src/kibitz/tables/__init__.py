"""The referee, free of I/O: (table, action, now) gives events or a refusal, and events rebuild a table."""
