"""The schema's keys and values as an author types them: `give key, tick alarm 2, scene Roof`."""

import re
from typing import Any

from mud.commands.authors.desk import Desk
from mud.text import inert
from world.content.drafting.edits import ROLES
from world.content.drafting.shapes import Shape, form, inside
from world.content.synonyms import key_meant_by
from world.content.tree import fold_key
from world.content.vocabulary import EVERY_TRAIT
from world.kernel.action import Refusal
from world.words import names

_SECTION_OF = {role: section for section, role in ROLES.items()}
_ALSO = {"if": "needs", "ending": "end", "goto": "scene", "next": "scene"}
_ARROW = re.compile(r" ?(?:-+>|=>|→) ?")
_SWITCH = {"": True, "on": True, "yes": True, "true": True}
_SWITCH |= {"off": False, "no": False, "false": False}


def parts(text: str) -> tuple[str, str, str]:
    """Of "HEAD: TEXT -> KEYS", in which any part may be missing."""
    text, *keys = _ARROW.split(text, maxsplit=1)
    head, _, told = text.partition(":")
    return head.strip(), told.strip(), "".join(keys)


def key_in(shape: Shape, word: str) -> str | None:
    fields, key = form(shape.entry).fields, fold_key(word)
    guesses = (key, f"{key}s", f"{key}es", _ALSO.get(key), key_meant_by(key, fields))
    return next((each for each in guesses if each in fields), None)


def keys(desk: Desk, shape: Shape, text: str) -> dict[str, Any]:
    """A comma ends a value only where a key follows it."""
    clauses: list[list[str]] = []
    for piece in text.split(", ") if text else ():
        word, _, rest = piece.removeprefix("and ").partition(" ")
        is_prose = clauses and inside(shape, clauses[-1][0]).role in ("ending", "template")
        if (key := key_in(shape, word)) and not is_prose:
            clauses.append([key, rest])
        elif clauses:
            clauses[-1][1] += f", {piece}"
        else:
            known = names.listed(form(shape.entry).fields, "or")
            raise Refusal(f'"{inert(word)}" is not a key here. It can be {known}.')
    found: dict[str, Any] = {}
    for key, rest in clauses:
        given = value(desk, inside(shape, key), rest, key)
        more = key in found and isinstance(given, list | dict)
        found[key] = (
            (found[key] + given if isinstance(given, list) else found[key] | given)
            if more
            else given
        )
    return found


def value(desk: Desk, shape: Shape, text: str, key: str) -> Any:
    if shape.kind == "switch":
        if text.lower() not in _SWITCH:
            raise Refusal(f"`{key}` is on or off.")
        return _SWITCH[text.lower()]
    if not text:
        raise Refusal(f"`{key}` needs something after it.")
    if shape.kind == "list" and shape.of:
        whole = shape.of.kind == "text" and shape.of.role in ("", "template")
        pieces = text.split(" / ") if whole else re.split(r",? (?:and|or) |, ?", text)
        return [value(desk, shape.of, each, key) for each in pieces]
    if shape.counts and shape.key:
        amounts = (re.fullmatch(r"(.+?)(?: ([+-]?\d{1,3}))?", each) for each in text.split(" and "))
        return {value(desk, shape.key, m[1], key): int(m[2] or 1) for m in amounts if m}
    if shape.kind == "entry":
        return _entry(desk, shape, text, key)
    if shape.kind == "map" and shape.key and shape.of:
        name, _, rest = text.partition(" ")
        return {value(desk, shape.key, name, key): value(desk, shape.of, rest, inert(name))}
    return _plain(desk, shape, text, key)


def _entry(desk: Desk, shape: Shape, text: str, key: str) -> dict[str, Any]:
    fields, shorthand = form(shape.entry).fields, form(shape.entry).shorthand
    if not shorthand:
        return keys(desk, shape, text)
    found = re.fullmatch(r"(\d{1,3}) (.+)", text) if "count" in fields else None
    first = value(desk, inside(shape, shorthand), found[2] if found else text, key)
    return {shorthand: first} | ({"count": found[1]} if found else {})


def member(desk: Desk, shape: Shape, text: str) -> dict[str, Any]:
    """An entry as its keys. The first key's name may be left out, as in a file's shorthand."""
    shorthand = form(shape.entry).shorthand
    is_bare = shorthand and fold_key(text.partition(" ")[0]) not in form(shape.entry).fields
    return keys(desk, shape, f"{shorthand} {text}" if is_bare else text)


def _plain(desk: Desk, shape: Shape, text: str, key: str) -> Any:
    if shape.kind == "number":
        low, high = shape.least, shape.most
        number = float(text) if re.fullmatch(r"[+-]?\d{1,9}(\.\d{1,3})?", text) else None
        if (
            number is None
            or (low is not None and number < low)
            or (high is not None and number > high)
        ):
            start = "" if low is None else f" from {low:g}"
            end = "" if high is None else f" to {high:g}"
            raise Refusal(f"`{key}` is a number{start}{end}.")
        return text
    if shape.kind == "choice":
        chosen = EVERY_TRAIT.find(text) if shape.role == "trait" else fold_key(text)
        if chosen not in shape.options:
            raise Refusal(
                f'`{key}` cannot be "{inert(text)}". It is {names.listed(shape.options, "or")}.'
            )
        return chosen
    if section := _SECTION_OF.get(shape.role):
        return desk.gift(text) if key == "give" else desk.need(section, text)
    return text.split(" / ") if shape.varied and " / " in text else text


def brief(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {brief(each)}" for key, each in value.items())
    return ", ".join(map(brief, value)) if isinstance(value, list) else " ".join(str(value).split())
