"""Documents and look-ups as JSON and YAML."""

from functools import cache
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
    return adapter_for(type(value)).dump_json(value, indent=2) + b"\n"  # type: ignore[arg-type]


def to_yaml(value: object) -> bytes:
    text: str = yaml.dump(to_data(value), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=UNWRAPPED)
    return text.encode()
