"""What the bus carries, besides each table's events under the table's id. No id holds a space."""

LOBBY = "the lobby"  # something in it has changed
LOBBY_PAGE = "the lobby's page"  # as this node last drew it
COMPUTER = "the computer"  # the id of a table that awaits it
NODES = "the nodes"  # one has gone, and its connections with it
SETTINGS = "the settings"  # they have changed


def access(player_id: str) -> str:
    """One of the player's tokens may have ended."""
    return f"access of {player_id}"


def news(player_id: str) -> str:
    """A challenge or a game of the player's has begun or ended."""
    return f"news for {player_id}"


def turn(player_id: str) -> str:
    """Some table awaits the player's move."""
    return f"turn of {player_id}"


def event_stream(token_id: str) -> str:
    """The id of the stream that has just been opened with that token, and replaces any other."""
    return f"event stream of {token_id}"


def is_table(topic: str) -> bool:
    return " " not in topic
