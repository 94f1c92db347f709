"""Holds an answer to the OpenAPI document."""

import json
import re
from functools import cache
from types import SimpleNamespace

from jsonschema_rs import Draft202012Validator

from gateway.app import create_app
from tests.support.auction import WITH_AUCTION


def check_against_the_document(response):
    method, path = response.request.method.lower(), response.request.url.path
    for pattern, template in _routes(method):
        if pattern.fullmatch(path):
            media_type = response.headers["content-type"].removesuffix("; charset=utf-8")
            responses = _document()["paths"][template][method]["responses"]
            status = response.status_code
            documented = responses.get(str(status)) or responses[f"{status // 100}XX"]
            validator = _validator(json.dumps(documented["content"][media_type]["schema"]))
            is_json = media_type.endswith(("/json", "+json"))
            validator.validate(response.json() if is_json else response.text)


@cache
def _document():
    # Making the document asks nothing of the services but their catalogue.
    return create_app(SimpleNamespace(catalogue=WITH_AUCTION, accounts=None), None).openapi()


@cache
def _routes(method):
    return [
        (re.compile(re.sub(r"{\w+}", "[^/]+", template)), template)
        for template, operations in _document()["paths"].items()
        if method in operations
    ]


@cache
def _validator(schema):
    """It is given only the components that it can reach, since it compiles all that it is given."""
    components, reached, unread = _document()["components"]["schemas"], {}, [schema]
    for text in unread:
        for name in set(re.findall(r'"#/components/schemas/([^"]+)"', text)) - reached.keys():
            reached[name] = components[name]
            unread.append(json.dumps(components[name]))
    return Draft202012Validator(json.loads(schema) | {"components": {"schemas": reached}})
