"""A screenplay as one HTML page that needs nothing else, and can run nothing."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files
from string import Template

from mud.transcripts.screenplay import Beat, Kind, Scene, Screenplay


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f'<{tag} dir="auto">{escape(text)}</{tag}>' for text in texts)


def _beat(beat: Beat) -> str:
    cue = _each("h3", [beat.speaker]) if beat.speaker else ""
    manner = f'<p class="manner">({beat.manner})</p>' if beat.manner else ""
    lines = [" ".join(beat.lines)] if beat.kind is Kind.ASIDE else beat.lines
    return f'<div class="{beat.kind.value}">{cue}{manner}{_each("p", lines)}</div>'


def _scene(number: int, scene: Scene) -> str:
    heading = f'<h2 id="scene-{number}" data-number="{number}">{escape(scene.title)}</h2>'
    return "\n".join(("<section>", heading, *map(_beat, scene.beats), "</section>"))


def as_page(play: Screenplay) -> str:
    numbered = list(enumerate(play.scenes, 1))
    template = Template((files(__package__) / "page.html").read_text("utf-8"))
    return template.substitute(
        title=escape(play.title),
        dates=play.dates,
        cast=_each("li", play.cast),
        contents="".join(
            f'<li><a href="#scene-{number}">{escape(scene.title)}</a></li>'
            for number, scene in numbered
        ),
        scenes="\n".join(_scene(number, scene) for number, scene in numbered),
    )
