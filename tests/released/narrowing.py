"""Finds what a release offered that has since been removed or narrowed. Additions and renamed schemas pass."""

from dataclasses import dataclass, field
from functools import reduce
from math import inf

_TYPES = {type(None): "null", bool: "boolean", int: "integer", float: "number", str: "string"}
_UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_RULES = ("pattern", "format", "multipleOf", "uniqueItems")


def in_entries(old, new):
    """A sentence for each loss between two sets of entries, as `record.py` describes them."""
    for name, entry in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        yield from (f"{name} has lost: {fact}" for fact in entry["facts"] if fact not in new[name]["facts"])
        if "parameters" in entry:
            yield from _in_parameters(name, entry["parameters"], new[name].get("parameters", []))


def in_openapi(old, new):
    """A sentence for each loss between two OpenAPI documents."""
    requests, replies = _Schemas(old, new, is_request=True), _Schemas(old, new, is_request=False)
    for path, operations in old["paths"].items():
        for method, was in operations.items():
            where, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            if now is None:
                yield f"{where} is gone"
                continue
            yield from _in_parameters(where, _inputs(was), _inputs(now), requests)
            for status, reply in was["responses"].items():
                if status not in now["responses"]:
                    yield f"{where} {status} is gone"
                    continue
                contents = now["responses"][status].get("content", {})
                for media, content in reply.get("content", {}).items():
                    if media in contents:
                        schemas = content.get("schema", {}), contents[media].get("schema", {})
                        yield from replies.losses(f"{where} {status}", *schemas)
                    else:
                        yield f"{where} {status} is no longer {media}"


def _inputs(operation):
    """An operation's parameters and its body, as the parameters of an entry."""
    body = operation.get("requestBody", {})
    named = [(f"{each['in']} {each['name']}", each, each) for each in operation.get("parameters", [])]
    bodies = [(f"{media} body", body, content) for media, content in body.get("content", {}).items()]
    return [
        {"spellings": [spelling], "required": owner.get("required", False), "schema": content.get("schema", {})}
        for spelling, owner, content in named + bodies
    ]


def _in_parameters(where, old, new, schemas=None):
    """Without `schemas`, each parameter's schema is a document of its own."""
    added = list(new)
    for was in old:
        name = f"{where} {was['spellings'][0]}"
        now = next((each for each in added if was["spellings"][0] in each["spellings"]), None)
        if now is None:
            yield f"{name} is gone"
            continue
        added.remove(now)
        yield from (f"{name} is no longer {each}" for each in was["spellings"] if each not in now["spellings"])
        if now["required"] and not was["required"]:
            yield f"{name} is newly required"
        pair = was["schema"], now["schema"]
        yield from (schemas or _Schemas(*pair, is_request=True)).losses(name, *pair)
    yield from (f"{where} {each['spellings'][0]} is newly required" for each in added if each["required"])


@dataclass
class _Schemas:
    """Compares JSON schemas. A request may become looser, and a reply stricter."""

    old_document: dict
    new_document: dict
    is_request: bool
    _under_way: set = field(default_factory=set)

    def losses(self, where, old, new):
        pair = id(old), id(new)
        if pair in self._under_way:  # a schema that contains itself
            return []
        self._under_way.add(pair)
        losses = list(dict.fromkeys(self._in_union(where, old, new)))
        self._under_way.remove(pair)
        return losses

    def _in_union(self, where, old, new):
        if self.is_request and "default" in old and old["default"] != new.get("default"):
            yield f"{where} no longer defaults to {old['default']!r}"
        olds, news = _forms(old, self.old_document), _forms(new, self.new_document)
        for was in olds:
            heirs = [self._in_form(where, was, now) for now in news if self._covers(was, now)]
            if heirs:
                yield from min(map(list, heirs), key=len)
            elif self.is_request or was.get("type") != "null":  # a reply may stop being null
                yield f"{where} can no longer be {_called(was)}"
        if not self.is_request:
            added = (now for now in news if not any(_has_type(was, now) for was in olds))
            yield from (f"{where} can now be {_called(now)}" for now in added)

    def _covers(self, was, now):
        if "const" in was and "const" in now:
            return was["const"] == now["const"]
        if self.is_request:
            return _has_type(now, was) and "const" not in now
        return _has_type(was, now)

    def _in_form(self, where, was, now):
        if self.is_request and "const" not in was:
            yield from _in_limits(where, was, now)
        old_fields, new_fields = was.get("properties", {}), now.get("properties", {})
        for name, schema in old_fields.items():
            if name in new_fields:
                yield from self.losses(f"{where}.{name}", schema, new_fields[name])
            else:
                yield f"{where}.{name} is gone"
        old_required, new_required = set(was.get("required", [])), set(now.get("required", []))
        if self.is_request:
            yield from (f"{where}.{name} is newly required" for name in sorted(new_required - old_required))
        else:
            optional = (old_required - new_required) & set(new_fields)
            yield from (f"{where}.{name} is newly optional" for name in sorted(optional))
        for key in ("items", "additionalProperties", "propertyNames"):
            parts = was.get(key, True), now.get(key, True)
            # A reply's map may be given fields of its own, and no client counts on the absence of others.
            if parts != (True, True) and parts[0] is not False and (self.is_request or parts[1] is not False):
                yield from self.losses(f"{where}.<{key}>", *map(_as_schema, parts))
        new_items = now.get("prefixItems", [])
        for place, schema in enumerate(was.get("prefixItems", [])):
            heir = new_items[place] if place < len(new_items) else _as_schema(now.get("items", True))
            yield from self.losses(f"{where}[{place}]", schema, heir)


def _in_limits(where, was, now):
    tighter = [key for key in _UPPER_LIMITS if now.get(key, inf) < was.get(key, inf)]
    tighter += [key for key in _LOWER_LIMITS if now.get(key, -inf) > was.get(key, -inf)]
    tighter += [key for key in _RULES if now.get(key) and now[key] != was.get(key)]
    return (f"{where} has a tighter {key}" for key in tighter)


def _as_schema(schema):
    return {True: {}, False: {"anyOf": []}}[schema] if isinstance(schema, bool) else schema


def _forms(schema, document):
    """A schema's alternatives, each of one type or one value, with references followed."""
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "enum")}
    if "$ref" in schema:
        choices = [reduce(dict.__getitem__, schema["$ref"].split("/")[1:], document)]
    elif "enum" in schema:
        choices = [{"const": value} for value in schema["enum"]]
    elif (choices := schema.get("anyOf", schema.get("oneOf"))) is None:
        return [schema | {"type": _TYPES[type(schema["const"])]} if "const" in schema else schema]
    return [form for choice in choices for form in _forms(rest | choice, document)]


def _has_type(wider, narrower):
    kind = narrower.get("type")
    return wider.get("type") in (None, kind) or (wider["type"], kind) == ("number", "integer")


def _called(form):
    return repr(form["const"]) if "const" in form else form.get("type", "anything")
