from tests.support.lichess import Client, Game, until


def test_time_is_added_in_a_casual_game_and_the_stream_tells_of_it(server):
    ada, bob = Client(server), Client(server)
    game = Game(ada, bob, clock_limit=300, clock_increment=0)
    stream = bob.play.stream_game_state(game.id)
    until(stream, "gameFull")
    ada.raw.post(f"/api/round/{game.id}/add-time/20").raise_for_status()
    assert until(stream, "gameState")["btime"].total_seconds() == 320
    rated = Game(ada, bob, rated=True, clock_limit=300, clock_increment=0)
    assert ada.raw.post(f"/api/round/{rated.id}/add-time/20").status_code == 400
