"""Routes for running a lesson."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
