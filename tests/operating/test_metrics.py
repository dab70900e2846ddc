from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Caller, Match
from tests.support.waiting import eventually


def scrape(server):
    families = text_string_to_metric_families(Caller(server).get("/metrics").raise_for_status().text)
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value for each in families for sample in each.samples
    }


def test_metrics_count_what_happened_and_no_caller_can_add_a_label(own_server):
    finished, live = Match(own_server), Match(own_server)
    finished.play("f3 e5 g4 Qh4#")
    ada, bob = live.players
    with ada.socket(live.id) as socket, bob.lobby() as lobby:
        lobby.receive()
        for request_id, move in enumerate(("e5", "e4", "e4")):  # illegal, played, and resent
            socket.send(type="move", move=move, version=0, request_id=request_id)
            socket.receive("ack", "error")
        for path in ("/v1/tables/nowhere", "/nothing"):
            ada.get(path)
        metrics = scrape(own_server)
    metrics.pop("kibitz_refusals_total unavailable", None)  # a slow start may refuse the wait for its health
    assert {name: value for name, value in metrics.items() if name.startswith("kibitz") and "commit" not in name} == {
        "kibitz_moves_total": 5,
        "kibitz_sockets": 2,
        "kibitz_unfinished_tables": 1,
        "kibitz_cached_tables": 2,
        "kibitz_refusals_total illegal_move": 1,
        "kibitz_refusals_total not_found": 2,
    }
    assert metrics["kibitz_commit_seconds_count"] >= 5
    assert metrics["process_resident_memory_bytes"] > 0
    eventually(lambda: scrape(own_server)["kibitz_sockets"] == 0)
