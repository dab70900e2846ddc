from tests.faults.storm import hasty_kibitz, many_machines, weather


def test_a_cluster_loses_nothing_through_each_kind_of_fault(tmp_path):
    with many_machines(tmp_path, 2, hasty_kibitz(tmp_path)) as (service, engine):
        crowd, minutes, found = weather(service, engine, service.faults, seed=1, pairs=6)
    assert found == []
    assert crowd.refusals["unavailable"]
    assert any(each.results for each in minutes)
    assert sum(bool(each.seen) for each in minutes) >= 2  # the arena too
