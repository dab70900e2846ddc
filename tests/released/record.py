"""Describes all that this version offers to those who depend on it. At each release, run it to keep that description:

    python -m tests.released.record

Besides the OpenAPI document, each part maps a name to an entry, with `facts` that must stay true and any `parameters`.
A parameter has `spellings` (the ways to pass it), is `required` or not, and has a JSON `schema` that holds its default.
"""

import asyncio
import gc
import inspect
import json
import re
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from importlib.metadata import version
from io import IOBase
from pathlib import Path
from unittest.mock import Mock

import platformdirs
import typer
from fastapi import FastAPI
from fastapi.routing import iter_route_contexts
from prometheus_client import REGISTRY
from pydantic import TypeAdapter
from starlette.routing import Mount

import kibitz.cli
from kibitz.games.catalogue import describe
from kibitz.server.app import create_app

HERE = Path(__file__).parent
PUBLIC_MODULES = [
    "kibitz",
    "kibitz.computer",
    "kibitz.games",
    "kibitz.games.chess",
    "kibitz.games.chess.pgn",
    "kibitz.games.line",
]
_MADE_ONLY_BY_KIBITZ = {"Move"}
_PUBLIC_DUNDERS = {"__eq__", "__hash__", "__str__"}


def offered():
    app = create_app(Mock(), asyncio.Event())
    parts = {
        "openapi": app.openapi(),
        "routes": _undocumented_routes(app),
        "commands": dict(commands("kibitz", typer.main.get_command(kibitz.cli.app))),
        "metrics": metrics(REGISTRY),
        "library": _library(),
    }
    return json.loads(json.dumps(parts))


def _undocumented_routes(app):
    """Lichess's routes are in an app of their own, which only a middleware's closure holds."""
    before = _apps()
    stack = app.build_middleware_stack()
    inner = [each for each in _apps() if each not in before]
    del stack
    found = {}
    for each in [app, *inner]:
        for route in iter_route_contexts(each.routes):
            if each is not app or not getattr(route, "include_in_schema", False) or route.path == app.openapi_url:
                methods = route.methods or ["FILES" if isinstance(route.original_route, Mount) else "WEBSOCKET"]
                found.setdefault(re.sub(r"{\w+", "{", route.path), set()).update(methods)
    return {path: {"facts": sorted(methods)} for path, methods in found.items()}


def _apps():
    return [each for each in gc.get_objects() if type(each) is FastAPI]


def commands(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield name, {"facts": [], "parameters": [_flag(each, arguments) for each in command.params]}
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", subcommand)


def _flag(flag, arguments):
    spellings = [f"#{arguments.index(flag) + 1}"] if flag in arguments else [*flag.opts, *flag.secondary_opts]
    variables = [flag.envvar] if isinstance(flag.envvar, str) else flag.envvar or []
    limits = {key: limit for key, limit in (("minimum", flag.min), ("maximum", flag.max)) if limit is not None}
    default = flag.default
    if isinstance(default, Path):
        default = str(default).replace(platformdirs.user_data_dir(), "<user data>")
    kind = flag.type_descriptor.annotation
    is_file = inspect.isclass(kind) and issubclass(kind, IOBase)
    schema = TypeAdapter(Path if is_file else kind).json_schema() | limits
    return {
        "spellings": [*spellings, *(f"${variable}" for variable in variables)],
        "required": flag.required,
        "schema": schema if flag.required else schema | {"default": default},
    }


def metrics(registry):
    """A metric that has counted nothing yet shows no labels, so they are read from its definition."""
    return {
        family.name: {"facts": [f"type {family.type}", *(f"label {label}" for label in collector._labelnames)]}
        for collector in registry._collector_to_names
        for family in collector.collect()
        if family.name.startswith("kibitz_")
    }


def _library():
    found = {}
    for module in map(import_module, PUBLIC_MODULES):
        for name in module.__all__:
            found.update(described(f"{module.__name__}.{name}", getattr(module, name)))
    found["kibitz.MoveError.code"] = {"facts": sorted(_codes(kibitz.MoveError))}
    for game in kibitz.GAME_NAMES:
        options = describe(game).default_options.items()
        parameters = [_parameter([f"{option}="], default) for option, default in options]
        found[f"kibitz.new_game({game!r})"] = {"facts": [], "parameters": parameters}
    return found


def _codes(error):
    return {code for each in error.__subclasses__() for code in (each.code, *_codes(each))}


def described(name, thing):
    """The entries for a public name, and for a class's members. They are the same compiled and interpreted."""
    if inspect.isclass(thing):
        yield from _class(name, thing)
    elif callable(thing):
        yield name, {"facts": ["callable"], "parameters": _parameters(thing)}
    elif isinstance(thing, tuple):
        yield name, {"facts": [f"holds {item!r}" for item in thing]}
    else:
        yield name, {"facts": [f"is {thing!r}"]}


def _class(name, kind):
    entry = {"facts": [f"subclass of {base.__name__}" for base in kind.__mro__[1:-1]]}
    if issubclass(kind, Enum):
        entry["facts"] += [f"{member.name} is {member.value!r}" for member in kind]
    elif kind.__name__ not in _MADE_ONLY_BY_KIBITZ:
        entry["parameters"] = _parameters(kind)
    yield name, entry

    # What Python's own classes give varies with its version, and only compiled classes list instances' attributes.
    package = kind.__module__.partition(".")[0]
    ours = [base for base in kind.__mro__ if base.__module__.partition(".")[0] == package]
    members = {member for base in ours for member in vars(base)} - set(getattr(kind, "__mypyc_attrs__", ()))
    attributes = {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    for member in (members | attributes) - set(getattr(kind, "__members__", ())):
        value = getattr(kind, member, None)
        if member in _PUBLIC_DUNDERS and value is not None:
            yield f"{name}.{member}", {"facts": ["callable"]}
        elif member.startswith("_"):
            continue
        elif callable(value):
            yield f"{name}.{member}", {"facts": ["callable"], "parameters": _parameters(value)}
        else:
            yield f"{name}.{member}", {"facts": ["attribute"]}


def _parameters(function):
    try:
        signature = inspect.signature(function)
    except ValueError:  # mypyc leaves none for a constructor whose default is not a literal
        return []
    found = []
    public = [each for each in signature.parameters.values() if each.name != "self" and not each.name.startswith("_")]
    for place, each in enumerate(public, 1):
        spellings, default = {
            each.POSITIONAL_ONLY: ([f"#{place}"], each.default),
            each.POSITIONAL_OR_KEYWORD: ([f"{each.name}=", f"#{place}"], each.default),
            each.KEYWORD_ONLY: ([f"{each.name}="], each.default),
            each.VAR_POSITIONAL: (["*"], ()),
            each.VAR_KEYWORD: (["**"], {}),
        }[each.kind]
        found.append(_parameter(spellings, default))
    return found


def _parameter(spellings, default):
    required = default is inspect.Parameter.empty
    return {"spellings": spellings, "required": required, "schema": {} if required else {"default": repr(default)}}


def _write(folder):
    """An entry a line, or indented for the OpenAPI document. A release is recorded once, so the folder must be new."""
    parts = offered()
    folder.mkdir()
    (folder / "openapi.json").write_text(json.dumps(parts.pop("openapi"), indent=1) + "\n")
    for part, entries in parts.items():
        lines = (f"{json.dumps(name)}: {json.dumps(entries[name])}" for name in sorted(entries))
        (folder / f"{part}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    _write(HERE / version("kibitz"))
