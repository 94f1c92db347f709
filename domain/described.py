"""Models whose fields are described by the docstrings under them.

pydantic's `use_attribute_docstrings` reads each class's source as it is defined, at an eighth of
the time to start a server. Only a JSON Schema needs the words, so here they are read for that.
"""

import ast
import inspect
import sys
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler


class Described(BaseModel):
    # Each is built when it is first used, since few processes meet every game.
    model_config = ConfigDict(defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core_schema: Any, handler: GetJsonSchemaHandler, /
    ) -> dict[str, Any]:
        schema = handler(core_schema)
        properties = handler.resolve_ref_schema(schema).get("properties", {})
        for name, field in cls.model_fields.items():
            owner = next((c for c in cls.__mro__ if name in inspect.get_annotations(c)), cls)
            text = _docstrings(owner.__module__).get((owner.__name__.partition("[")[0], name))
            if text and field.description is None and (field.alias or name) in properties:
                properties[field.alias or name]["description"] = text
        return schema


@cache
def _docstrings(module: str) -> Mapping[tuple[str, str], str]:
    """By class and field."""
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (KeyError, OSError, TypeError):  # Such as a class typed at a prompt.
        return {}
    found = {}
    for owner in ast.walk(tree):
        if isinstance(owner, ast.ClassDef):
            for pair in pairwise(owner.body):
                match pair:
                    case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                        found[owner.name, field] = inspect.cleandoc(text)
    return found
