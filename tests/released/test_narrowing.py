"""The recorder and the comparison, on small examples of each kind of change."""

from dataclasses import make_dataclass
from enum import StrEnum
from inspect import Parameter
from typing import Annotated, Any, Literal

import pytest
import typer
from fastapi import FastAPI, Query
from prometheus_client import CollectorRegistry, Counter, Gauge
from pydantic import BaseModel, ConfigDict, Field, create_model

from tests.released import narrowing, record


def model(name="Thing", /, **fields):
    return create_model(name, **fields)


def limited(kind, **limits):
    return Annotated[kind, Field(**limits)]


def document(takes=None, gives=None, query=None, routes=("POST /a",), status=200):
    async def with_body(body: takes): ...
    async def with_query(q: Annotated[query and query[0], Query()] = query and query[1]): ...
    async def bare(): ...

    app = FastAPI()
    for method, path in map(str.split, routes):
        endpoint = with_body if takes else with_query if query else bare
        app.add_api_route(path, endpoint, methods=[method], response_model=gives, status_code=status)
    return app.openapi()


def assert_losses(losses, expected):
    losses = list(losses)
    assert any(expected in loss for loss in losses) if expected else not losses, losses


class Tree(BaseModel):
    size: int
    branches: list["Tree"]


class Closed(BaseModel):
    model_config = ConfigDict(extra="forbid")


CAT, DOG = model("Cat", lives=int), model("Dog", tricks=int)


@pytest.mark.parametrize(
    ("old", "new", "as_request", "as_reply"),
    [
        (model(a=int), model("Renamed", a=int), None, None),
        (model(a=int), model(a=int, b=(int, 0)), None, None),
        (model(a=int), model(a=int, b=int), "b is newly required", None),
        (model(a=int, b=int), model(a=int), "b is gone", "b is gone"),
        (model(a=(int, 0)), model(a=int), "a is newly required", None),
        (model(a=int), model(a=(int, 0)), None, "a is newly optional"),
        (model(a=(int, 0)), model(a=(int, 1)), "no longer defaults to 0", None),
        (int, int | None, None, "can now be null"),
        (int | None, int, "can no longer be null", None),
        (int, str, "can no longer be integer", "can now be string"),
        (int, float, None, "can now be number"),
        (float, int, "can no longer be number", None),
        (Any, int, "can no longer be anything", None),
        (int, Any, None, "can now be anything"),
        (Literal["a"], Literal["b", "a"], None, None),
        (Literal["a", "b"], Literal["a"], "can no longer be 'b'", "can no longer be 'b'"),
        (Literal["a", "b"], StrEnum("Letter", "a b"), None, None),
        (Literal["a", "b"], str, None, None),
        (str, Literal["a", "b"], "can no longer be string", None),
        (limited(int, ge=1, le=8), limited(int, ge=0, le=9), None, None),
        (limited(int, le=8) | None, limited(int, le=7) | None, "tighter maximum", None),
        (limited(int, ge=1), limited(int, ge=2), "tighter minimum", None),
        (str, limited(str, max_length=9), "tighter maxLength", None),
        (str, limited(str, pattern="^a"), "tighter pattern", None),
        (list[int], limited(list[int], min_length=1), "tighter minItems", None),
        (list[CAT], list[DOG], "lives is gone", "lives is gone"),
        (dict[str, CAT], dict[str, DOG], "lives is gone", "lives is gone"),
        (tuple[int, CAT], tuple[int, DOG], "[1].lives is gone", "[1].lives is gone"),
        (dict[str, Any], Closed, "can no longer be anything", None),
        (CAT, DOG | CAT, None, None),
        (CAT | DOG, CAT, "tricks is gone", "tricks is gone"),
        (Tree, Tree, None, None),
        (Tree, model(size=int, branches=list[CAT]), "size is gone", "size is gone"),
    ],
)
def test_a_request_may_only_loosen_and_a_reply_only_tighten(old, new, as_request, as_reply):
    old, new = model("Old", field=old), model("New", field=new)
    assert_losses(narrowing.in_openapi(document(takes=old), document(takes=new)), as_request)
    assert_losses(narrowing.in_openapi(document(gives=old), document(gives=new)), as_reply)


@pytest.mark.parametrize(
    ("old", "new", "loss"),
    [
        ({"routes": ["GET /a", "GET /b"]}, {"routes": ["GET /c", "GET /b", "PUT /a", "GET /a"]}, None),
        ({"routes": ["GET /a", "GET /b"]}, {"routes": ["GET /a"]}, "GET /b is gone"),
        ({"routes": ["GET /a"]}, {"routes": ["PUT /a"]}, "GET /a is gone"),
        ({"status": 201}, {"status": 200}, "201 is gone"),
        ({}, {"query": (int, 1)}, None),
        ({}, {"query": (int, Parameter.empty)}, "query q is newly required"),
        ({"query": (int, 1)}, {}, "query q is gone"),
        ({"query": (int, 1)}, {"query": (int, Parameter.empty)}, "query q is newly required"),
        ({"query": (int, 1)}, {"query": (int, 2)}, "no longer defaults to 1"),
        ({}, {"takes": CAT}, "body is newly required"),
        ({"takes": CAT}, {}, "body is gone"),
    ],
)
def test_an_operation_keeps_its_path_method_status_and_parameters(old, new, loss):
    assert_losses(narrowing.in_openapi(document(**old), document(**new)), loss)


def kind(*bases, **members):
    return type("Kind", bases, members)


@pytest.mark.parametrize(
    ("old", "new", "loss"),
    [
        (lambda a, b: 0, lambda a, b=1, c=2, *, d=3: 0, None),
        (lambda a, /, *, b: 0, lambda z, b: 0, None),
        (lambda a: 0, lambda b: 0, "a= is gone"),
        (lambda a, b: 0, lambda b, a: 0, "a= is no longer #1"),
        (lambda a: 0, lambda *, a: 0, "a= is no longer #1"),
        (lambda a: 0, lambda a, /: 0, "a= is gone"),
        (lambda a: 0, lambda a, b: 0, "b= is newly required"),
        (lambda a=1: 0, lambda a: 0, "a= is newly required"),
        (lambda a=1: 0, lambda a=2: 0, "no longer defaults to '1'"),
        (lambda **options: 0, lambda: 0, "** is gone"),
        (("a", "b"), ("c", "b", "a"), None),
        (("a", "b"), ("a",), "lost: holds 'b'"),
        (1000, 999, "lost: is 1000"),
        (kind(ValueError), kind(UnicodeError, more=1), None),
        (kind(ValueError), kind(Exception), "lost: subclass of ValueError"),
        (kind(_private=1, go=lambda self: 0), kind(kind(go=lambda self: 0)), None),
        (kind(go=lambda self: 0), kind(), "go is gone"),
        (kind(go=lambda self, a: 0), kind(go=lambda self, b: 0), "go a= is gone"),
        (kind(size=property()), kind(size=lambda self: 0), "size has lost: attribute"),
        (kind(__eq__=lambda self, other: 0, __hash__=hash), kind(__eq__=lambda self, other: 0), "__hash__ is gone"),
        (make_dataclass("Pair", ["a", "b"]), make_dataclass("Pair", ["a"]), "name.b is gone"),
        (StrEnum("Letter", "a b"), StrEnum("Letter", "c b a"), None),
        (StrEnum("Letter", "a b"), StrEnum("Letter", "a"), "lost: b is 'b'"),
    ],
)
def test_a_library_name_keeps_every_way_of_using_it(old, new, loss):
    assert_losses(narrowing.in_entries(dict(record.described("name", old)), dict(record.described("name", new))), loss)


def command_line(default, kind=int, name="go"):
    def go(port: kind = default): ...

    app = typer.Typer(add_completion=False)
    app.callback()(lambda: None)
    app.command(name)(go)
    return dict(record.commands("tool", typer.main.get_command(app)))


@pytest.mark.parametrize(
    ("old", "new", "loss"),
    [
        ([typer.Option(1, max=8)], [typer.Option(1, "--port", "-p", envvar="PORT", max=9)], None),
        ([1], [1, int, "run"], "tool go is gone"),
        ([1], [typer.Option(1, "--door")], "--port is gone"),
        ([1], [2], "no longer defaults to 1"),
        ([1], [typer.Option(...)], "--port is newly required"),
        ([typer.Option(1, envvar="PORT")], [1], "no longer $PORT"),
        ([typer.Option(1, max=8)], [typer.Option(1, max=7)], "tighter maximum"),
        ([True, bool], [typer.Option(True, "--port"), bool], "no longer --no-port"),
        ([typer.Argument(1)], [1], "#1 is gone"),
        (["a", StrEnum("Letter", "a b")], ["a", StrEnum("Letter", "a")], "can no longer be 'b'"),
    ],
)
def test_a_command_keeps_its_arguments_flags_and_variables(old, new, loss):
    assert_losses(narrowing.in_entries(command_line(*old), command_line(*new)), loss)


@pytest.mark.parametrize(
    ("kind", "name", "labels", "loss"),
    [
        (Counter, "kibitz_moves", ["node", "game"], None),
        (Counter, "kibitz_plies", ["game"], "kibitz_moves is gone"),
        (Gauge, "kibitz_moves", ["game"], "lost: type counter"),
        (Counter, "kibitz_moves", [], "lost: label game"),
    ],
)
def test_a_metric_keeps_its_type_and_labels(kind, name, labels, loss):
    old, new = CollectorRegistry(), CollectorRegistry()
    Counter("kibitz_moves", "", ["game"], registry=old)
    kind(name, "", labels, registry=new)
    assert_losses(narrowing.in_entries(record.metrics(old), record.metrics(new)), loss)
