"""Events: declaring a kind under a stable code, and storing one as that code with its values.

>>> @event("example.took")
... class Took(Event):
...     count: int
>>> stored_event(Took(2))
{'event': 'example.took', 'values': {'count': 2}}

A code and its fields are stored data. A new field needs a default; any other change needs a new code.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeVar, dataclass_transform

from pydantic import PlainSerializer, PlainValidator, TypeAdapter


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """Something that happened during a move, for a cog to word."""

    undoable: ClassVar[bool] = True  # False where the event rolls dice or reveals a secret
    seen_by: tuple[int, ...] | None = None  # None: everybody


E = TypeVar("E", bound=Event)

KINDS: dict[str, type[Event]] = {}  # by code
_codes: dict[type[Event], str] = {}
_codecs: dict[type[Event], TypeAdapter[Event]] = {}  # each is made when it is first wanted


@dataclass_transform(frozen_default=True)
def event(code: str) -> Callable[[type[E]], type[E]]:
    """Make a subclass of `Event` a frozen dataclass, stored under a code such as `hougan.marched`."""

    def declare(kind: type[E]) -> type[E]:
        if code in KINDS:
            raise ValueError(f"There is an event with the code {code!r} already.")
        kind = KINDS[code] = dataclass(frozen=True, slots=True)(kind)
        _codes[kind] = code
        return kind

    return declare


@event("left")
class Left(Event):
    """A seat resigned, or ran out of time."""

    seat: int
    timed_out: bool


def stored_event(happened: Event) -> dict[str, Any]:
    """An event as JSON. Raises ValueError if it, or one inside it, was not declared with `event`."""
    kind = type(happened)
    if kind not in _codes:
        raise ValueError(f"{kind.__name__} has no code.")
    values = _codec(kind).dump_python(happened, mode="json")
    if happened.seen_by is None:
        del values["seen_by"]
    return {"event": _codes[kind], "values": values}


def restored_event(data: object) -> Event:
    """The reverse of `stored_event`. Raises ValueError for a code or values that this release cannot read."""
    match data:
        case {"event": str(code), "values": Mapping() as values} if code in KINDS:
            return _codec(KINDS[code]).validate_python(values)
    raise ValueError("this is no known event")


# The type of a field that holds an event of any kind.
AnyEvent = Annotated[Event, PlainValidator(restored_event), PlainSerializer(stored_event)]


def _codec(kind: type[Event]) -> TypeAdapter[Event]:
    if kind not in _codecs:
        _codecs[kind] = TypeAdapter(kind)
    return _codecs[kind]
