"""Prints the OpenAPI document, with no server or club."""

import asyncio
import json

from kibitz.server.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app(None, asyncio.Event()).openapi(), indent=2))
