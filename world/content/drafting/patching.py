"""Changes a text where an outline's path points, keeping its comments and its order."""

import io
from collections import Counter
from collections.abc import Iterable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import LiteralScalarString

from world.content.drafting.edits import BadEdit, Edit
from world.content.drafting.folding import INDENT, Folded
from world.content.drafting.outline import Path, folded
from world.content.drafting.shapes import ROOT, Shape, form, inside
from world.content.problems import BrokenWorld, Report
from world.content.sources import printable
from world.content.tree import parse

_GONE = "That part is no longer in the draft."
_ALTERNATIVES = Shape("list", of=Shape("text"))  # a text that may vary, when one of them is meant


class _AllText(VersionedResolver):
    """As the game's reader has it. Otherwise `True` and `+2` would be respelt by any edit."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)
        typed = kind is ScalarNode and not str(tag).endswith((":null", ":merge"))
        return self.DEFAULT_SCALAR_TAG if typed else tag


def _yaml() -> YAML:
    yaml = YAML()
    yaml.Resolver = _AllText
    yaml.preserve_quotes = True
    yaml.width = 96
    yaml.indent(mapping=INDENT, sequence=4, offset=2)
    return yaml


def patched(source: str, edits: Iterable[Edit]) -> str:
    yaml, text, edits = _yaml(), io.StringIO(), list(edits)
    try:
        parse(source, "", Report())  # which has limits, and takes less than this reader does
    except BrokenWorld as broken:
        line = broken.problems[0].line
        raise BadEdit(f"The YAML has to be mended first at line {line}.") from None
    excerpt = Folded(source, {step for edit in edits for step in edit.path})
    try:
        documents = [each for each in yaml.load_all(excerpt.text) if each is not None]
    except (YAMLError, ValueError, LookupError, AssertionError) as error:  # as from `!!bool x`
        mark = getattr(error, "problem_mark", None)
        where = f" at line {excerpt.line_in_source(mark.line)}" if mark else ""
        raise BadEdit(f"The YAML has to be mended first{where}.") from None
    documents = documents or [CommentedMap()]
    if not all(isinstance(each, dict) for each in documents):
        raise BadEdit("The YAML has to be mended first: it is not `key: value` lines.")
    for edit in edits:
        try:
            _apply(max(documents, key=lambda each: _depth_held(each, edit.path)), edit)
        except KeyError as error:
            raise BadEdit(f"There is no key {error} there.") from None
    yaml.dump_all(documents, text)
    return excerpt.unfolded(text.getvalue())


def _depth_held(document: Any, path: Path) -> int:
    """So that, of several documents, the one that has an entry is the one to be changed."""
    section = document.get(_written(document, ROOT, path[0])) if path else None
    if not isinstance(section, dict) or len(path) < 2:
        return int(section is not None)
    return 1 + (_written(section, inside(ROOT, path[0]), path[1]) in section)


def _written(container: Any, shape: Shape, step: str | int) -> Any:
    """The key as the author spelt it."""
    if isinstance(container, list):
        return step
    return next((key for key in container if folded(shape, key) == step), step)


def _in_full(value: Any, shape: Shape) -> Any:
    if shape.kind == "list":
        return value if isinstance(value, list) else CommentedSeq([] if value is None else [value])
    if isinstance(value, dict):
        return value
    if value is not None and shape.counts:
        listed = value if isinstance(value, list) else [value]
        return CommentedMap((key, str(count)) for key, count in Counter(map(str, listed)).items())
    shorthand = form(shape.entry).shorthand if shape.entry else ""
    return CommentedMap({shorthand: value} if shorthand and value is not None else {})


def _apply(document: Any, edit: Edit) -> None:
    if not edit.path:
        raise BadEdit("An edit needs a path.")
    container, shape = document, ROOT
    for step in edit.path[:-1]:
        within, key = inside(shape, step), _written(container, shape, step)
        within = _ALTERNATIVES if within.varied else within
        if within.kind not in ("entry", "map", "list"):
            raise KeyError(step)
        if isinstance(container, list) and not 0 <= key < len(container):
            raise BadEdit(_GONE)
        member = _in_full(container[key] if shape.kind == "list" else container.get(key), within)
        container[key] = member
        container, shape = member, within
    within, key = inside(shape, edit.path[-1]), _written(container, shape, edit.path[-1])
    there = 0 <= key < len(container) if isinstance(container, list) else key in container
    if edit.how == "set":
        _set(container, key, _for_yaml(edit.value, within), there=there)
    elif not there:
        if edit.how != "remove":
            raise BadEdit(_GONE)
    elif edit.how == "remove":
        del container[key]
    else:
        _move(container, key, edit)


def _set(container: Any, key: Any, value: Any, *, there: bool) -> None:
    if not container or (isinstance(container, CommentedSeq) and isinstance(value, dict)):
        container.fa.set_block_style()  # rather than grow inside its brackets
    if isinstance(container, list) and not there:
        container.append(value)
    else:
        container[key] = value


def _move(container: Any, key: Any, edit: Edit) -> None:
    if edit.how == "move" and isinstance(edit.value, int):
        position, value = max(0, min(edit.value, len(container) - 1)), container.pop(key)
        container.insert(position, *([value] if isinstance(container, list) else [key, value]))
    elif edit.how == "rename" and isinstance(edit.value, str) and isinstance(container, dict):
        rename_key(container, key, edit.value)
    else:
        raise BadEdit("A move takes a position, and a new name takes text.")


def rename_key(container: Any, old: Any, new: str) -> None:
    if new != old and new in container:
        raise BadEdit(f"There is a {new!r} there already.")
    position, comments = list(container).index(old), container.ca.items.pop(old, None)
    container.insert(position, printable(new), container.pop(old))
    if comments:
        container.ca.items[new] = comments


def _for_yaml(value: Any, shape: Shape) -> Any:
    if isinstance(value, dict) and shape.kind in ("entry", "map"):
        given = {printable(key): member for key, member in value.items() if member is not None}
        members = {key: _for_yaml(member, inside(shape, key)) for key, member in given.items()}
        bare = shape.entry and list(members) == [form(shape.entry).shorthand]
        return members.popitem()[1] if bare else CommentedMap(members)
    if isinstance(value, list) and (shape.of or shape.varied):
        listed = CommentedSeq(_for_yaml(each, shape.of or Shape("text")) for each in value)
        if all(isinstance(each, str) and len(each) < 20 for each in listed):
            listed.fa.set_flow_style()
        return listed
    if isinstance(value, dict | list) or value is None:
        raise BadEdit("That takes one plain value.")
    text = printable(str(value)).rstrip()
    if shape.kind == "switch" and text.lower() in ("true", "false"):
        return text.lower()
    return LiteralScalarString(text) if "\n" in text else text
