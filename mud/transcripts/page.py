"""A screenplay as one HTML page that needs nothing else, and can run nothing."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template

from mud.transcripts.billing import Billing
from mud.transcripts.screenplay import Beat, Kind, Layout

_TOP, _BOTTOM = (files(__package__) / "page.html").read_text("utf-8").split("$scenes\n")


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f'<{tag} dir="auto">{escape(text)}</{tag}>' for text in texts)


def _beat(beat: Beat) -> str:
    if beat.kind is Kind.SCENE:
        number = beat.number
        return f'<h2 id="scene-{number}" data-number="{number}">{escape(beat.lines[0])}</h2>\n'
    heading = "The evening's awards" if beat.kind is Kind.AWARDS else beat.speaker
    cue = _each("h3", [heading]) if heading else ""
    manner = f'<p class="manner">({escape(beat.manner)})</p>' if beat.manner else ""
    lines = [" ".join(beat.lines)] if beat.kind is Kind.ASIDE else beat.lines
    return f'<div class="{beat.kind.value}">{cue}{manner}{_each("p", lines)}</div>\n'


def _opening(billing: Billing, download: str) -> str:
    credits = {"starring": billing.cast, "directed by": billing.gms, "also heard": billing.extras}
    return Template(_TOP).substitute(
        title=escape(billing.title),
        dates=billing.dates,
        cast="".join(
            f'<p class="billed">{how}</p><ul class="cast">{_each("li", who)}</ul>'
            for how, who in credits.items()
            if who
        ),
        contents="".join(
            f'<li><a href="#scene-{number}">{escape(title)}</a></li>'
            for number, title in enumerate(billing.contents, 1)
        ),
        download=download
        and f'<p class="download"><a href="{escape(download)}">Download as Markdown</a></p>',
    )


as_page = Layout(_opening, _beat, _BOTTOM)
