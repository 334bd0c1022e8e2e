"""Passes data that plainly fits a JSON Schema, which spares the slow import of jsonschema."""

import re
from collections.abc import Mapping
from typing import Any

_TYPES = {str: "string", int: "integer", bool: "boolean", list: "array", dict: "object"}
_SIZES = {"Length": str, "Items": list, "Properties": dict}
_NOTES = {"$schema", "$defs", "title", "description", "default"}


def surely_fits(data: Any, schema: Any, defs: Mapping[str, Any]) -> bool:
    """False also where the schema has a keyword unknown here. Then jsonschema decides."""
    if isinstance(schema, bool):
        return schema
    return all(_obeys(data, key, schema, defs) for key in schema if key not in _NOTES)


def _obeys(data: Any, keyword: str, schema: Mapping[str, Any], defs: Mapping[str, Any]) -> bool:
    bound, fields = schema[keyword], data if isinstance(data, dict) else {}
    match keyword:
        case "$ref":
            return surely_fits(data, defs.get(bound.removeprefix("#/$defs/"), False), defs)
        case "type":
            kind = "null" if data is None else _TYPES.get(type(data), "number")
            return kind == bound or (isinstance(bound, list) and kind in bound)
        case "enum":
            return any(type(each) is type(data) and each == data for each in bound)
        case "required":
            return not isinstance(data, dict) or all(key in data for key in bound)
        case "properties":
            return all(surely_fits(fields[k], bound[k], defs) for k in fields if k in bound)
        case "additionalProperties":
            known = schema.get("properties", ())
            return all(surely_fits(fields[k], bound, defs) for k in fields if k not in known)
        case "propertyNames":
            return all(surely_fits(key, bound, defs) for key in fields)
        case "items":
            return not isinstance(data, list) or all(surely_fits(x, bound, defs) for x in data)
        case "pattern":
            return not isinstance(data, str) or bool(re.search(bound, data))
    if keyword[:3] not in ("min", "max") or keyword[3:] not in ("imum", *_SIZES):
        return False
    if not isinstance(data, _SIZES.get(keyword[3:], int | float)):
        return True
    size = data if keyword[3:] == "imum" else len(data)  # type: ignore[arg-type]
    return bool(size >= bound if keyword[:3] == "min" else size <= bound)
