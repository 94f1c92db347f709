"""The OpenAPI document.

Bodies are read by the domain's forms, the same way for REST, sockets and the verifier. So FastAPI
never sees them, and routes name theirs with `takes`.
"""

from collections.abc import Iterable

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from domain.catalogue import Catalogue
from domain.commands import Command
from domain.forms import Form
from gateway.door import is_public
from schemas.problems import MEDIA_TYPE, Problem
from scoresheet.record.canonical import Json

_REF = "#/components/schemas/{model}"

DESCRIPTION = """
Every match is a signed, replayable stream of events.

Sign up with `POST /v1/players`, create a match, and post commands to it. To hear of moves as they
are made, open the WebSocket at `/v1/ws`. Every refusal is a problem with a stable `code`.
"""


_BODIES: dict[str, type[Form]] = {}


def takes(form: type[Form], **examples: Json) -> Json:
    """The `openapi_extra` of a route that reads this form. `Command` stands for every command."""
    if form is not Command:
        _BODIES[form.__name__] = form
    content = {
        "schema": {"$ref": _REF.format(model=form.__name__)},
        "examples": {
            name: {"summary": name.replace("_", " ").capitalize(), "value": value}
            for name, value in examples.items()
        },
    }
    return {"requestBody": {"required": True, "content": {"application/json": content}}}


def document(app: FastAPI, catalogue: Catalogue) -> Json:
    spec = get_openapi(
        title=app.title, version=app.version, description=DESCRIPTION.strip(), routes=app.routes
    )
    components = spec["components"]
    schemas: Json = components["schemas"]
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    _define(schemas, (*_BODIES.values(), Problem), "validation")
    commands = _define(schemas, catalogue.commands.values(), "validation")
    for command in commands:
        defined = schemas[command["$ref"].rpartition("/")[2]]
        defined["required"] = ["type", *defined.get("required", ())]
    schemas["Command"] = {
        "oneOf": commands,
        "discriminator": {
            "propertyName": "type",
            "mapping": {
                name: ref["$ref"] for name, ref in zip(catalogue.commands, commands, strict=True)
            },
        },
    }
    states = dict.fromkeys(rules.state_view for rules in catalogue)
    schemas["GameState"] = {
        "description": "The game's own state. `GET /v1/games/{slug}` says which shape is whose.",
        "anyOf": _define(schemas, states, "serialization"),
    }
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    refusal = {"content": {MEDIA_TYPE: {"schema": {"$ref": _REF.format(model="Problem")}}}}
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            operation["security"] = [] if is_public(method.upper(), path) else [{"token": []}]
            operation["responses"].pop("422", None)
            operation["responses"]["4XX"] = {"description": "Refused. Nothing changed.", **refusal}
            operation["responses"]["503"] = {
                "description": "A database is away, or the site is under maintenance.",
                **refusal,
            }
    return spec


def _define(schemas: Json, types: Iterable[type], mode: JsonSchemaMode) -> list[Json]:
    """Add the schemas of these types and of all that they use, and return references to them."""
    adapters = [(number, mode, TypeAdapter[object](kind)) for number, kind in enumerate(types)]
    references, definitions = TypeAdapter.json_schemas(adapters, ref_template=_REF)
    for name, schema in definitions.get("$defs", {}).items():
        schemas.setdefault(name, schema | {"title": _title(name)})
        if schemas[name].get("properties", {}).keys() != schema.get("properties", {}).keys():
            raise ValueError(f"two different schemas are both called {name}")
    return list(references.values())


def _title(name: str) -> str:
    """Generators name their classes by title, and drop a schema whose title is taken.

    Pydantic tells namesakes apart by their modules, but in their keys alone. So
    `domain__games__backgammon__view__CubeView` gets the title `BackgammonCubeView`.
    """
    *modules, kind = name.split("__")
    package = modules[-2] if len(modules) > 1 else ""
    return package.title().replace("_", "") + kind
