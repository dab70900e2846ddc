"""The ways a service is broken. Each returns once it has been felt and mended, and notes when no move could be stored.

A kill that is aimed at something says when it landed.
"""

import time

from tests.faults.erasures import kill_during_an_erasure
from tests.faults.migrations import kill_during_a_migration
from tests.faults.reviews import kill_during_a_review
from tests.faults.services import Cluster, OneMachine, start_together
from tests.support.waiting import eventually

_JUMPS_S = 2, 60, 3_600, 86_400
_REFUSE_COMMITS = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    RAISE 'No space left on device' USING ERRCODE = 'disk_full';
END $$;
CREATE CONSTRAINT TRIGGER refuse AFTER INSERT ON log
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION refuse()
"""


def kill_every_node(scene, seconds):
    for node in scene.service.nodes:
        node.kill()
    scene.stay_down(seconds)
    start_together(scene.service.nodes)


def kill_a_node(scene, _):
    node = scene.rng.choice(scene.service.nodes)
    node.kill()
    node.start()


def kill_during_a_pairing(scene, _):
    """The next one, of a round or in the arena."""
    scene.service.trap.set("INSERT INTO pairings", scene.fuse(1))
    return scene.wait_for_kill(scene.service.nodes)


def freeze_the_server(scene, seconds):
    scene.stay_down(2 * seconds, scene.service.nodes[0].freeze)


def freeze_a_node(scene, seconds):
    scene.rng.choice(scene.service.nodes).freeze(2 * seconds)


def restart_redis(scene, seconds):
    scene.service.redis.crash()
    time.sleep(seconds)
    scene.service.redis.start()


def restart_postgres(scene, seconds):
    scene.service.postgres.crash()
    scene.stay_down(seconds)
    scene.service.postgres.start()


def slow_the_disk(scene, seconds):
    """Twice running, a sync takes that long."""
    disk = scene.service.disk
    for _ in range(2):
        disk.is_awaited, disk.holds_syncs = False, True
        eventually(lambda: disk.is_awaited)
        scene.stay_down(seconds)
        disk.holds_syncs = False
        time.sleep(0.02)


def fill_the_disk(scene, seconds):
    """Every write to the database's files fails with ENOSPC."""
    match = scene.match("e4 e5")
    scene.service.disk.is_full = True
    _be_refused(scene, match, seconds)
    scene.service.disk.is_full = False
    scene.service.recover_from_full_disk()


def refuse_commits(scene, seconds):
    """A disk that is nearly full: commits that add to the log fail, while the heartbeat still finds room."""
    match = scene.match("e4 e5")
    scene.service.execute(_REFUSE_COMMITS)
    _be_refused(scene, match, seconds)
    scene.service.execute("DROP FUNCTION refuse CASCADE")


def _be_refused(scene, match, seconds):
    """The server learns of the fault from the first write that fails, so the outage is counted from then."""

    def ask():
        reply = match.players[0].act(match.id, "resign")
        assert reply.status_code == 503, f"a write that cannot have been stored got {reply.status_code}"

    def keep_asking(seconds):
        until_s = time.monotonic() + seconds
        while time.monotonic() < until_s:
            time.sleep(0.25)
            ask()

    ask()
    scene.stay_down(seconds, keep_asking)


def set_clocks_forward(scene, _):
    _set_clocks(scene, scene.rng.choice(_JUMPS_S))


def set_clocks_back(scene, _):
    _set_clocks(scene, -scene.rng.choice(_JUMPS_S))


def _set_clocks(scene, jump_s):
    """For good, on one machine after another."""
    machines = scene.service.machines
    for machine in scene.rng.sample(machines, len(machines)):
        machine.ahead_s += jump_s
        scene.records.jumps_s.append(time.monotonic())
        time.sleep(0.3)
    eventually(lambda: abs(_club_time_s(scene) - time.time() - machines[0].ahead_s) < 1)


def _club_time_s(scene):
    with scene.service.reading() as connection:
        return connection.exec_driver_sql("SELECT unix_ms FROM heartbeat").scalar_one() / 1000


# A game with little time left waits through these.
MUST_COST_NO_TIME = {
    *(kill_every_node, freeze_the_server, restart_postgres),
    *(slow_the_disk, fill_the_disk, refuse_commits, set_clocks_forward, set_clocks_back),
}

# In an order that spends the pauses after outages on other faults.
KINDS = {
    OneMachine: [
        *(slow_the_disk, set_clocks_forward, kill_during_a_review, fill_the_disk, kill_during_an_erasure),
        *(set_clocks_back, kill_during_a_pairing, freeze_the_server, kill_during_a_migration, kill_every_node),
    ],
    Cluster: [
        *(kill_during_a_review, slow_the_disk, set_clocks_forward, freeze_a_node, refuse_commits, restart_redis),
        *(set_clocks_back, kill_during_an_erasure, fill_the_disk, kill_during_a_migration, restart_postgres),
        *(kill_during_a_pairing, kill_a_node, kill_every_node),
    ],
}
