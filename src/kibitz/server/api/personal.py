"""Routes that rename, export and erase a person."""

from fastapi import APIRouter

router = APIRouter(prefix="/v1")
