"""Routes for a load balancer and for Prometheus. Each metric is defined where it is measured."""

from fastapi import APIRouter, Depends, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Gauge, generate_latest

from kibitz.club.live import table_index
from kibitz.server.callers import TheClub, viewer_of
from kibitz.storage.database import Damaged, Unavailable

router = APIRouter()

_UNFINISHED = Gauge("kibitz_unfinished_tables", "Tables that are waiting or playing, in the whole club")
_CACHED = Gauge("kibitz_cached_tables", "Tables in this process's memory")


@router.get("/healthz")
async def report_health(club: TheClub) -> dict[str, str]:
    if club.database.damage:
        raise Damaged(club.database.damage)
    if not club.timekeeper.is_beating():
        raise Unavailable
    return {"status": "ready"}


@router.get("/metrics", response_class=Response, dependencies=[Depends(viewer_of)])
async def report_metrics(club: TheClub) -> Response:
    _UNFINISHED.set(await club.database.read(table_index.count_unfinished))
    _CACHED.set(club.host.count_cached())
    return Response(generate_latest(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
