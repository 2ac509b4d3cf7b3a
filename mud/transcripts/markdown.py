"""A screenplay as Markdown."""

import re
from collections.abc import Iterator

from mud.transcripts.billing import Billing
from mud.transcripts.screenplay import Beat, Kind, Layout

# Inline markup; what would start a block; and what many readers turn into a link unasked.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# GitHub looks for addresses after it has undone escapes, so only a comment keeps one apart.
_IN_AN_ADDRESS = re.compile(r"(?<=\S)(?=\\@)")


def _escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return _IN_AN_ADDRESS.sub("<!-- -->", _LIST_NUMBER.sub(r"\1\\\2", text))


def _blocks(beat: Beat) -> Iterator[str]:
    lines = [_escaped(line) for line in beat.lines]
    match beat.kind:
        case Kind.SCENE:
            yield f"## {beat.number}. {lines[0]}"
        case Kind.AWARDS:
            yield from ("### The evening's awards", "\n".join(f"- {line}" for line in lines))
        case Kind.DATE:
            yield from ("---", f"*{lines[-1]}*")
        case Kind.STORY:
            yield from lines
        case Kind.SPEECH:
            manner = f" *({_escaped(beat.manner)})*" if beat.manner else ""
            yield f"**{_escaped(beat.speaker)}**{manner}"
            yield "\n>\n".join(f"> {line}" for line in lines)
        case Kind.DICE:
            yield "\n".join(f"    {line}" for line in beat.lines)  # a code block has no markup
        case Kind.ASIDE:
            yield f"*{' '.join(lines)}*"


def _opening(billing: Billing, download: str) -> str:
    blocks = [f"# {_escaped(billing.title)}"]
    if billing.dates:
        blocks.append(f"Played {billing.dates}.")
    credits = {"With": billing.cast, "Directed by": billing.gms, "Also heard:": billing.extras}
    blocks += [f"{how} {', '.join(map(_escaped, who))}." for how, who in credits.items() if who]
    return "\n\n".join(blocks) + "\n"


as_markdown = Layout(_opening, lambda beat: "".join(f"\n{block}\n" for block in _blocks(beat)))
