"""What the server does, apart from any protocol."""
