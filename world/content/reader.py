"""Reads a tree as the schema directs, salvaging what it can so that checking can go on."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from copy import copy
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from world.content.entries import (
    MAY_VARY,
    ONE_EACH,
    VARIED_SHORTHANDS,
    Attribute,
    Entry,
    Role,
    Trait,
    Varied,
)
from world.content.parts import Part
from world.content.problems import Report, Spot, advice, quoted
from world.content.schema import Detail
from world.content.slips import cut_short
from world.content.synonyms import key_meant_by
from world.content.tree import QUOTE_IT, Node, flatten, fold_key
from world.content.vocabulary import BLOCKING_TRAITS, EVERY_TRAIT, OneOf

LONGEST_ID = 80
DIRECTIONS = {
    "n": "north",
    "ne": "northeast",
    "e": "east",
    "se": "southeast",
    "s": "south",
    "sw": "southwest",
    "w": "west",
    "nw": "northwest",
    "u": "up",
    "d": "down",
}
USE_BRACKETS = "For several, write [one, another]."
_PLACEHOLDER = re.compile(r"\{([^{}\n]*)\}")
_PLACEHOLDERS = ("{actor}", "{target}")
_ARTICLES = re.compile(r"^(?:an? )+")
_SWITCHES = ("true", "false", "yes", "no")

# Gives None for a value that is absent, or wrong and reported.
Read = Callable[["Reader", Node], Any]


def fold_id(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.lower().split()))


def fold_exit(text: str) -> str:
    name = fold_id(text)
    return DIRECTIONS.get(name, name)


class Reader:
    def __init__(self, report: Report, corrections: Mapping[tuple[Role, str], str] = {}) -> None:
        self.report = report
        self.corrections = corrections  # what to read a mistyped reference as
        self.file = ""
        self.mentions: dict[Role, list[tuple[str, Spot]]] = defaultdict(list)
        self._origins: dict[int, tuple[Entry, str, int, dict[str, Node]]] = {}
        self._damaged: set[int] = set()
        self._own_mentions: dict[int, dict[Role, list[tuple[str, Spot]]]] = {}  # of each part

    def read(self, kind: type[Entry], node: Node, file: str) -> Any:
        self.file = file
        return _reading(kind)(self, node)

    def spot(self, entry: Entry, field: str = "") -> Spot:
        """Where an entry that this reader made, or one of its fields, was written."""
        _, file, line, nodes = self._origins[id(entry)]
        return Spot(file, nodes[field].line if field in nodes else line)

    def damaged(self, entry: Entry) -> bool:
        """Whether it lacks something that its author wrote or should have."""
        return id(entry) in self._damaged

    def within(self, part: Part, *stand_ins: Entry) -> "Reader":
        """For checking a part by itself. What is wrong with a stand-in is blamed on the part."""
        self._origins |= {id(each): (each, *self._origins[id(part)][1:]) for each in stand_ins}
        alone = copy(self)
        alone.mentions = self._own_mentions[id(part)]
        return alone

    def _complain(self, node: Node, what: str, suggestion: str) -> None:
        self.report.add(Spot(self.file, node.line), what, suggestion)

    def _drop(self, node: Node, what: str, suggestion: str) -> None:
        self._complain(node, what, suggestion)
        self.report.skip(flatten(node))

    def _repeated(self, node: Node, first: Node) -> None:
        what = f"{quoted(node.key)} is given twice"
        self._drop(node, what, f"Rename or remove this one or the one on line {first.line}.")

    def _text(self, node: Node) -> str | None:
        if isinstance(node.value, str):
            return node.value.replace("\t", " ").rstrip()
        if node.value is not None:
            found = "a list" if isinstance(node.value, list) else "`key: value`"
            self._drop(
                node, f"{_subject(node)} should be one value, but reads as {found}", QUOTE_IT
            )
        return None

    def _prose(self, node: Node, read: Read) -> Any:
        """Words for players to read, in which a # need not be a comment."""
        if node.comment:
            self.report.warn(Spot(self.file, node.line), *cut_short(node.comment))
        return read(self, node)

    def _template(self, node: Node) -> str | None:
        text = self._text(node)
        for match in _PLACEHOLDER.finditer(text or ""):
            if match[0] not in _PLACEHOLDERS:
                guess = self.report.nearest(match[0], _PLACEHOLDERS)
                what = f"unknown placeholder {quoted(match[0])}"
                self._complain(node, what, advice(guess, _PLACEHOLDERS))
        return text

    def _name(self, node: Node) -> str | None:
        if (text := self._text(node)) == "":
            self._complain(node, f"{_subject(node)} is blank", "Give it a word or two.")
        return " ".join(text.split()) if text else None

    def _noun(self, node: Node) -> str | None:
        name = self._name(node)
        return name and _ARTICLES.sub("", name)

    def _sentence(self, node: Node, read: Read) -> str | None:
        """For a key that looks like a switch, where `false` would switch it on."""
        text: str | None = read(self, node)
        if text and text.lower() in _SWITCHES:
            what = f"{_subject(node)} takes the words that players read, not {quoted(text)}"
            self._complain(node, what, "Write a sentence, or leave the key out.")
        return text

    def _id(self, node: Node, role: Role) -> str | None:
        if (text := self._name(node)) is None:
            return None
        name = fold_exit(text) if role is Role.EXIT else fold_id(text)
        if len(name) > LONGEST_ID:
            what = f"{quoted(name)} is too long for an id"
            self._complain(node, what, f"Keep it to {LONGEST_ID} characters.")
            return None
        if role is Role.ID:
            return name
        self.mentions[role].append((name, Spot(self.file, node.line)))
        return self.corrections.get((role, name), name) if self.corrections else name

    def _choice(self, node: Node, choices: Mapping[str, Any], noun: str = "") -> Any:
        if (text := self._text(node)) is None:
            return None
        if (word := fold_key(text)) in choices:
            return choices[word]
        guess = self.report.nearest(word, choices)
        what = f"unknown {noun or (f'`{node.key}` value' if node.key else 'value')} {quoted(text)}"
        self._complain(node, what, advice(guess, choices))
        return None

    def _trait(self, node: Node, attribute: bool) -> str | None:
        if (text := self._text(node)) is None:
            return None
        vocabulary = BLOCKING_TRAITS if attribute else EVERY_TRAIT
        if trait := vocabulary.exact(text):
            return trait
        guess = vocabulary.find(text) or self.report.nearest(text, vocabulary.traits)
        suggestion = USE_BRACKETS if "," in text else advice(guess, vocabulary.traits)
        what = f"unknown {'attribute' if attribute else 'skill'} {quoted(text)}"
        self._complain(node, what, suggestion)
        return None

    def _converted(self, node: Node, adapter: TypeAdapter[Any]) -> Any:
        if (text := self._text(node)) is None:
            return None
        try:
            return adapter.validate_python(text.strip().replace("\N{MINUS SIGN}", "-"))
        except ValidationError:
            what = f"{_subject(node)} cannot be {quoted(text)}"
            self._complain(node, what, f"Give {_describe(adapter)}.")
            return None

    def _list(self, node: Node, read: Read) -> tuple[Any, ...] | None:
        if node.value is None:
            return None
        members = node.value if isinstance(node.value, list) else [node]
        return tuple(value for member in members if (value := read(self, member)) is not None)

    def _varied(self, node: Node, read: Read) -> str | None:
        if not isinstance(node.value, list):
            text: str | None = read(self, node)
            return text
        keyed = [member._replace(key=node.key) for member in node.value]
        return Varied.of(self._list(node._replace(value=keyed), read) or ()) or None

    def _amounts(self, node: Node, read: Read, read_key: Read) -> Any:
        if isinstance(node.value, tuple) or node.value is None:
            return read(self, node)
        return Counter(self._list(node, read_key))

    def _members(self, node: Node, keys: Collection[str] = ()) -> tuple[Node, ...] | None:
        """`keys` are those that it may have, unless they are the author's to choose."""
        if isinstance(node.value, tuple) or node.value is None:
            return node.value
        if not node.value:
            return ()
        if not isinstance(node.value, list):
            fix = "Indent them below it, with a space after each colon."
        elif keys:
            fix = "Remove the dashes or brackets."
        else:
            fix = "In place of a list, give each one a name and a colon."
        if keys:
            fix += f" The keys are: {', '.join(keys)}."
        self._drop(node, f"{_subject(node)} should hold `key: value` lines", fix)
        return None

    def _dict(self, node: Node, read_key: Read, read: Read, entries: bool) -> Any:
        if (members := self._members(node)) is None:
            return None
        values, seen = {}, dict[str, Node]()
        for before, member in zip((None, *members), members, strict=False):
            key = read_key(self, Node("", member.line, member.key))
            if not entries and member.value is None and before and before.line == member.line:
                what = f"{quoted(member.key)} is left out, because a comma ends text inside braces"
                self.report.warn(Spot(self.file, member.line), what, QUOTE_IT)
            if entries and member.value is None:
                member = member._replace(value=())  # an id with nothing under it is not absent
            value = read(self, member)
            if key is None:
                self.report.skip(flatten(member))
            elif key in seen:
                self._repeated(member, seen[key])
            else:
                seen[key] = member
                if value is not None:
                    values[key] = value
        return values

    def _entry(self, node: Node, kind: type[Entry]) -> Entry | None:
        fields, required = _fields(kind)
        members: tuple[Node, ...] | None
        if kind.shorthand and (isinstance(node.value, str) or _is_varied_text(node, kind)):
            members = (Node(kind.shorthand, node.line, node.value),)
        else:
            members = self._members(node, fields)
        if members is None:
            return None
        problems = self.report.problems
        sound = len(problems)
        if not all(member.key in fields for member in members):
            members = tuple(self._respelt(members, fields, node))
        values, nodes, at_fault = {}, dict[str, Node](), set()
        for member in members:
            name, before = member.key, len(problems)
            value = fields[name](self, member)
            if name in nodes:
                self._repeated(member, nodes[name])
                continue
            nodes[name] = member
            if value is not None:
                values[name] = value
            if len(problems) > before:
                at_fault.add(name)
        missing = [name for name in required if values.get(name) in (None, (), {})]
        for name in missing:
            values[name] = required[name]
            if name not in at_fault:
                self._complain(node, f"{_subject(node)} has no `{name}`", f"Add `{name}: ...`.")
        entry = kind.model_construct(**values) if missing else kind(**values)
        self._origins[id(entry)] = entry, self.file, node.line, nodes
        if len(problems) > sound:
            self._damaged.add(id(entry))
        return entry

    def _part(self, node: Node, kind: type[Part]) -> Entry | None:
        """Its ids mean nothing to the rest of the world."""
        outside, self.mentions = self.mentions, defaultdict(list)
        part = self._entry(node, kind)
        self._own_mentions[id(part)], self.mentions = self.mentions, outside
        return part

    def _respelt(
        self, members: tuple[Node, ...], fields: Collection[str], parent: Node
    ) -> Iterator[Node]:
        """Each member under the field that it stands for, or was probably meant to."""
        given = {fold_key(member.key) for member in members}
        for member in members:
            if (name := fold_key(member.key)) in fields:
                yield member._replace(key=name)
                continue
            what = f"unknown key {quoted(member.key)}"
            guess = key_meant_by(name, fields) or self.report.nearest(name, fields)
            if guess and guess not in given:
                given.add(guess)
                self._complain(member, what, advice(guess, fields))
                yield member._replace(key=guess)
            elif member.value is None and member.line == parent.line:
                self._drop(member, what, f"A comma ends text inside braces. {QUOTE_IT}")
            elif not guess and isinstance(member.value, tuple):
                self._drop(member, what, f"Check its indentation. {advice(None, fields)}")
            else:
                self._drop(member, what, advice(guess, fields))


def _is_varied_text(node: Node, kind: type[Entry]) -> bool:
    listed = node.value if isinstance(node.value, list) else []
    texts = bool(listed) and all(isinstance(each.value, str) for each in listed)
    return texts and kind.shorthand in VARIED_SHORTHANDS


def _subject(node: Node) -> str:
    return quoted(node.key) if node.key else "this"


@cache
def _describe(adapter: TypeAdapter[Any]) -> str:
    schema = adapter.json_schema()
    if schema["type"] == "boolean":
        return "true or false"
    noun = "a whole number" if schema["type"] == "integer" else "a number"
    if "maximum" in schema:
        return f"{noun} from {schema['minimum']} to {schema['maximum']}"
    return f"{noun} of at least {schema['minimum']}"


@cache
def _fields(kind: type[Entry]) -> tuple[dict[str, Read], dict[str, Any]]:
    """How to read each field, and a stand-in for each required one."""
    fields = kind.fields().items()
    blanks: dict[Any, Any] = {tuple: (), dict: {}, int: 0}
    return (
        {name: _reading(field.annotation, *field.metadata) for name, field in fields},
        {
            name: blanks.get(get_origin(field.annotation) or field.annotation, "")
            for name, field in fields
            if field.is_required()
        },
    )


def _reading(annotation: Any, *notes: Any) -> Read:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _reading(*arguments, *notes)
    if origin in (Union, UnionType):
        (given,) = (argument for argument in arguments if argument is not NoneType)
        return _reading(given, *notes)
    if origin is tuple:
        return partial(Reader._list, read=_reading(arguments[0]))
    if origin is dict:
        key, value = arguments
        entries = isinstance(value, type) and issubclass(value, Entry) and value is not Detail
        read = partial(Reader._dict, read_key=_reading(key), read=_reading(value), entries=entries)
        if ONE_EACH in notes:
            return partial(Reader._amounts, read=read, read_key=_reading(key))
        return read
    if origin is Literal:
        return partial(Reader._choice, choices={word: word for word in arguments})
    if issubclass(annotation, Entry):
        read_entry = Reader._part if issubclass(annotation, Part) else Reader._entry
        return partial(read_entry, kind=annotation)
    if issubclass(annotation, Enum):
        return partial(Reader._choice, choices={member.value: member for member in annotation})
    if annotation is not str:
        checked: Any = Annotated[annotation, *notes] if notes else annotation
        return partial(Reader._converted, adapter=TypeAdapter(checked, config=Entry.model_config))
    if notes[-2:] == MAY_VARY:
        return partial(Reader._varied, read=_reading(str, *notes[:-2]))
    if not notes:
        return partial(Reader._prose, read=Reader._text)
    if notes in (get_args(Trait)[1:], get_args(Attribute)[1:]):
        return partial(Reader._trait, attribute=notes == get_args(Attribute)[1:])
    (role,) = notes
    if isinstance(role, OneOf):
        return partial(Reader._choice, choices=role.names)
    plain: dict[Role, Read] = {
        Role.NAME: Reader._name,
        Role.NOUN: Reader._noun,
        Role.TEMPLATE: Reader._template,
        Role.REASON: partial(Reader._sentence, read=Reader._text),
        Role.ENDING: partial(Reader._sentence, read=Reader._template),
    }
    if role in plain:
        return partial(Reader._prose, read=plain[role])
    return partial(Reader._id, role=role)
