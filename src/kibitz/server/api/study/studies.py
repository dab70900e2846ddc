"""Routes for studies."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
