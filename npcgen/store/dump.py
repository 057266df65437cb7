"""Documents and look-ups as JSON and YAML."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from io import BytesIO
from typing import Any

import yaml
from pydantic import TypeAdapter

_BaseDumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
UNWRAPPED = 2**20


class _Dumper(_BaseDumper):  # type: ignore[misc]
    """Writes for people: short lists on one line, notes as blocks, and no aliases."""

    def ignore_aliases(self, data: object) -> bool:
        return True


def fits_one_line(data: list[Any] | dict[str, Any]) -> bool:
    values = data.values() if isinstance(data, dict) else data
    return all(isinstance(value, int | float) or (isinstance(value, str) and len(value) < 13) for value in values)


_Dumper.add_representer(
    list, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, fits_one_line(data))
)
_Dumper.add_representer(
    dict, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, fits_one_line(data))
)
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None),
)


@cache
def adapter_for(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def to_data(value: object) -> Any:
    """Plain dicts and lists."""
    return adapter_for(type(value)).dump_python(value, mode="json")  # type: ignore[arg-type]


def to_json(value: object) -> bytes:
    if not is_dataclass(value):
        return _json(value) + b"\n"
    written = BytesIO()
    for place, (key, part) in enumerate(_parts(value)):
        written.write(b'%s\n  "%s": ' % (b"," if place else b"{", key.encode()))
        if isinstance(part, tuple) and part:
            for number, entry in enumerate(part):
                written.write(b",\n    " if number else b"[\n    ")
                written.write(_json(entry).replace(b"\n", b"\n    "))
            written.write(b"\n  ]")
        else:
            written.write(_json(part))
    written.write(b"\n}\n")
    return written.getvalue()


def to_yaml(value: object) -> bytes:
    if not is_dataclass(value):
        return _yaml(to_data(value))
    written = BytesIO()
    for key, part in _parts(value):
        if isinstance(part, tuple) and part:
            written.write(f"{key}:\n".encode())
            written.writelines(_yaml([to_data(entry)]) for entry in part)
        else:
            written.write(_yaml({key: to_data(part)}).strip(b"{}\n") + b"\n")
    return written.getvalue()


def _parts(document: Any) -> Iterator[tuple[str, object]]:
    """A document is written an entry at a time, since all at once takes several times the memory."""
    return ((field.name, getattr(document, field.name)) for field in fields(document))


def _json(value: object) -> bytes:
    return adapter_for(type(value)).dump_json(value, indent=2)  # type: ignore[arg-type]


def _yaml(data: object) -> bytes:
    text: str = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=UNWRAPPED)
    return text.encode()
