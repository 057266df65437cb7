"""Jinja, set up so that whatever a document holds stays text."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import sha1
from pathlib import Path
from traceback import extract_tb
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from npcgen.content.folders import cache_folder, data_files, template_folders
from npcgen.errors import NpcgenError
from npcgen.inputs.text import read_text
from npcgen.model.rules import Rules
from npcgen.render.filters import FILTERS
from npcgen.words import printable

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|#~$]|&(?=#?\w+;)|^[-+=](?!\w)|(?<=%)%|(?<==)=")
_LIST_NUMBER = re.compile(r"^(\d+)([.)] )")


def markdown_text(value: object) -> Markup:
    if isinstance(value, Markup):
        return value
    text = _MARKDOWN_SIGNS.sub(r"\\\g<0>", printable(str(value)).replace("\n", " "))
    return Markup(_LIST_NUMBER.sub(r"\1\\\2", text))


def _html_text(value: object) -> object:
    return printable(value) if type(value) is str else value


class _Loader(jinja2.FileSystemLoader):
    """Reads a pack's templates in whatever encoding they were saved."""

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Any]:
        parts = jinja2.loaders.split_template_path(template)
        path = next(filter(Path.is_file, (Path(folder, *parts) for folder in self.searchpath)), None)
        if path is None:
            raise jinja2.TemplateNotFound(template)
        changed = path.stat().st_mtime_ns
        return read_text(path), str(path), lambda: path.is_file() and path.stat().st_mtime_ns == changed


class _CompiledTemplates(jinja2.BytecodeCache):
    """Keyed by a hash of the source. Best effort, like the content cache."""

    def __init__(self, flavour: str) -> None:
        self._flavour = f"{flavour} {Path(__file__).stat().st_mtime_ns} {jinja2.__version__}"

    def _path(self, bucket: Bucket) -> Path:
        name = sha1(f"{self._flavour} {bucket.key}".encode(), usedforsecurity=False).hexdigest()
        return cache_folder() / f"{name}.template"

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            bucket.bytecode_from_string(self._path(bucket).read_bytes())
        if not isinstance(bucket.code, CodeType):
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            self._path(bucket).write_bytes(bucket.bytecode_to_string())


@lru_cache(maxsize=8)
def _environment(folders: tuple[Path, ...], markdown: bool) -> jinja2.Environment:
    kind = jinja2.Environment
    if len(folders) > 1:
        from jinja2.sandbox import ImmutableSandboxedEnvironment

        kind = ImmutableSandboxedEnvironment
    # Markdown uses autoescape too, so that a macro's output is marked as finished and not escaped twice.
    environment = kind(
        loader=_Loader(folders),
        autoescape=True,
        finalize=markdown_text if markdown else _html_text,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        bytecode_cache=_CompiledTemplates(f"{kind.__name__} {markdown}"),
    )
    environment.filters |= FILTERS
    return environment


def syntax_faults(packs: Sequence[Path]) -> Iterator[str]:
    environment = _environment(tuple(template_folders(packs)), markdown=False)
    for folder in (pack / "templates" for pack in packs):
        for file in data_files(folder, (".md", ".html", ".css", ".jinja")):
            try:
                environment.compile(read_text(file))
            except jinja2.TemplateSyntaxError as error:
                yield f"{file}:{error.lineno}: {error.message}"


class Templates:
    def __init__(self, rules: Rules, packs: Sequence[Path] = ()) -> None:
        self.rules = rules
        self.folders = tuple(template_folders(packs))

    def macros(self, name: str, /, **context: object) -> Any:
        return _environment(self.folders, False).get_template(name).make_module(context)

    def render(self, name: str, /, **context: object) -> str:
        environment = _environment(self.folders, name.endswith(".md"))
        try:
            return environment.get_template(name).render(rules=self.rules, **context)
        except jinja2.TemplateSyntaxError as error:
            raise NpcgenError(f"{error.filename}:{error.lineno}: {error.message}") from error
        except Exception as error:
            # A pack's template is the user's own program, and may fail in any way.
            frames = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
            if len(self.folders) == 1 or not frames:
                raise
            raise NpcgenError(f"{frames[-1].filename}:{frames[-1].lineno}: {error}") from error
