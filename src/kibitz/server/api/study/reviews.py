"""Routes for reviews of whole games."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
