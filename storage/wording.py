"""The type of a column that holds either a fact, to be worded when it is shown, or somebody's own text."""

import json
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

Stored = str | Mapping[str, Any]  # text, or a fact as a code with values

_JSON_FOLLOWS = "\x1e"  # the record separator, which marks JSON in RFC 7464 too


class FactOrText(sa.TypeDecorator[Stored]):
    """Text is stored as it is, as in older rows. Equal facts are stored alike, so SQL can compare them."""

    impl = sa.String
    cache_ok = True

    def process_bind_param(self, value: Stored | None, dialect: sa.Dialect) -> str | None:
        if value is None or (isinstance(value, str) and not value.startswith(_JSON_FOLLOWS)):
            return value
        return _JSON_FOLLOWS + json.dumps(value, sort_keys=True, separators=(",", ":"))

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Stored | None:
        if value is None or not value.startswith(_JSON_FOLLOWS):
            return value
        try:
            decoded = json.loads(value[1:])
        except ValueError:  # an older row that happens to begin so
            return value
        return decoded if isinstance(decoded, str | dict) else value
