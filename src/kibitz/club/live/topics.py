"""What the host puts on the bus, besides each table's events under the table's id. Any other topic holds a space."""

SEATING = "the seating"  # some table has opened, filled or ended
COMPUTER = "the computer"  # the id of a table that awaits it


def news(player_id: str) -> str:
    """A game of the player's, or something that leads to one, has begun or ended."""
    return f"news for {player_id}"


def turn(player_id: str) -> str:
    """Some table awaits the player's move."""
    return f"turn of {player_id}"


def presence(table_id: str) -> str:
    """A player has come to the table, or left it."""
    return f"presence at {table_id}"


def is_table(topic: str) -> bool:
    return " " not in topic
