"""Kills a server as it reviews a game, and checks that the review is finished all the same."""

from sqlalchemy import select

from kibitz.storage.schema.reviews import reviews


def kill_during_a_review(scene, _):
    """As it takes the job, or stores one of the first two steps."""
    match = scene.match(
        "a1 a2 b1 b2 c1", game="line", options={"rows": 3, "cols": 4, "k": 3}
    )  # unlike any rated game here
    scene.service.trap.set("UPDATE reviews SET", scene.fuse(1), passes=scene.rng.randint(0, 2))
    if scene.ask_into_trap(lambda: match.players[0].post(f"{match.path}/review")):
        scene.records.reviewed_ids.append(match.id)
    return scene.wait_for_kill(scene.service.nodes)


def review_findings(connection, table_ids):
    """A review is finished when it has its report, and has left the queue."""
    finished = select(reviews.c.table_id).where(reviews.c.report.is_not(None), reviews.c.rank.is_(None))
    return [f"{each}: its review was never finished" for each in set(table_ids) - set(connection.scalars(finished))]
