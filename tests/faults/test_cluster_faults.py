from tests.faults.faults import KINDS
from tests.faults.services import Cluster
from tests.faults.storm import Storm


def test_a_cluster_loses_nothing_through_each_kind_of_fault(weather, tmp_path):
    records = weather(Storm(Cluster, KINDS[Cluster]), tmp_path)
    assert records.found == []
    assert any(each.results for each in records.minutes)
    assert sum(bool(each.seen) for each in records.minutes) >= 2  # the arena too
