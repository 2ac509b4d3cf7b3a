"""Each word of an alternate setting has to stand for one attribute."""

from world.content.problems import quoted
from world.content.reader import Reader
from world.content.schema import WorldFile
from world.content.settings import Rename, SettingEntry
from world.content.vocabulary import BLOCKING_TRAITS


def check_settings(world: WorldFile, reader: Reader) -> None:
    for setting in world.settings.values():
        _check_renames(setting, reader)


def _check_renames(setting: SettingEntry, reader: Reader) -> None:
    renamed: dict[str, Rename] = {}
    meanings: dict[str, str] = {}
    for each in (each for each in setting.renames if not reader.damaged(each)):
        if (first := renamed.setdefault(each.attribute, each)) is not each:
            suggestion = f"Keep this one or the one on line {reader.spot(first).line}."
            reader.report.add(reader.spot(each), f"{each.attribute} is renamed twice", suggestion)
            continue
        for field, word in (("name", each.name), ("gear", each.gear)):
            usual = BLOCKING_TRAITS.exact(word)  # which goes on working
            meant = usual or meanings.setdefault(word.casefold(), each.attribute)
            if meant != each.attribute:
                what = f"{quoted(word)} would stand for both {meant} and {each.attribute}"
                reader.report.add(reader.spot(each, field), what, "Give this one another word.")
