"""One sensible player."""

import random
from collections import Counter

from mud.playtest import choices
from mud.playtest.choices import Choice
from rules.tks.sheet import TksSheet
from world import atlas, company, items, names, rests, sheets, timers
from world.act import Act
from world.fights import crowd, floors, roster
from world.games import game_of
from world.games.tks.rolls import SOAK, struck
from world.live import Window
from world.records import Character, Npc
from world.timers import Kind

DESCRIBES = 0.3  # the share of rolls that are described,
CHEERS = 0.5  # and of votes on them that are fists; the rest are passes
FORMIDABLE = 9  # a stat that is worth spending Oneness on
DESCRIPTION = "sideways, in slow motion, without spilling a drop"


class Bot:
    def __init__(self, id: str, chance: random.Random) -> None:
        self.id = id
        self._chance = chance
        self._seen: set[tuple[str, str]] = set()  # by scene, what needs doing only once
        self._fruitless: Counter[tuple[str, str]] = Counter()  # by room and command
        self._last: tuple[tuple[str, str], Npc] | None = None  # a roll, and its target beforehand
        self._stage: tuple[int, int] | None = None

    def next_line(self, act: Act) -> str | None:
        """None if there is nothing to do but wait."""
        me = act.character(self.id)
        floor, fight = floors.at(act, me.place), roster.fight_at(act, me.place)
        if floor.window:
            return self._react(act, me, floor.window)
        if timers.running(act, Kind.BREATHER, me.id):
            return ""
        self._take_stock(act, me)
        if not fight and (rest := self._rest(act, me)):
            return rest
        lined_up = any(intent.actor == me.id for intent in floor.queue)
        if not company.standing(me) or lined_up or (fight and me.id in fight.acted):
            return None
        if not fight and timers.running(act, Kind.STUNNED, me.id):
            return None
        return self._look(act, me) or self._arm(act, me) or self._act(act, me)

    def _react(self, act: Act, me: Character, window: Window) -> str | None:
        if window.asked == me.id:
            if window.topic == SOAK and window.blow:
                sheet: TksSheet = me.sheet
                spare_coat = sheet.trenchcoatness > max(6, sheet.value(struck(window.blow)) - 2)
                return "soak" if spare_coat else ""
            return ""
        if me.id in crowd.undecided(act, me.place, window):
            return "cool" if self._chance.random() < CHEERS else "pass"
        return None

    def _take_stock(self, act: Act, me: Character) -> None:
        """Whatever has just worked is worth doing again, and so is everything in a new take."""
        table = act.table(me.place)
        stage = (table.scene_number, table.take) if table else None
        if stage != self._stage:
            self._stage, self._last = stage, None
            self._fruitless.clear()
        if self._last:
            key, before = self._last
            after = act.store.get(Npc, before.id)
            if not (after and after.standing) or after.stat.value < before.stat.value:
                self._fruitless.pop(key, None)
                self._last = None

    def _rest(self, act: Act, me: Character) -> str | None:
        if sheets.is_fallen(me):
            return None
        if atlas.room(act, me.place).shop and game_of(me).restored(me.sheet) != me.sheet:
            return "shop"
        return "breather" if rests.could_use_breather(me) else None

    def _look(self, act: Act, me: Character) -> str | None:
        table = act.table(me.place)
        scene = table.scene if table else ""
        sights = {
            npc.name: f"look {names.handle(act, npc)}"
            for npc in reversed(company.npcs_in(act, me.place))
            if npc.standing
        }
        for name, command in {**sights, "": "hint"}.items():
            if (scene, name) not in self._seen:
                self._seen.add((scene, name))
                return command
        return None

    def _arm(self, act: Act, me: Character) -> str | None:
        """A blade for a broken one, or something to throw or fire at whatever is hostile."""
        carried = {items.entry_of(act, item).kind: item.name for item in items.carried(act, me)}
        if isinstance(me.sheet, TksSheet):
            if me.sheet.blade_broken and "katana" in carried:
                return f"use {carried['katana']}"
            wanted = {"katana"}
        else:
            danger = any(npc.hostile and npc.standing for npc in company.npcs_in(act, me.place))
            wanted = {"gun", "missile"} if danger else set()
        if len(items.carried(act, me)) >= act.setting.caps.carried_items:
            return None
        found = (name for name, kind in choices.loose_things(act, me) if kind in wanted)
        return next((f"get {name}" for name in found), None)

    def _act(self, act: Act, me: Character) -> str | None:
        standing = [npc for npc in company.npcs_in(act, me.place) if npc.standing]
        foes = [npc for npc in standing if roster.fighter(act, npc)]
        if foes:
            # People go for the boss, or else finish off whoever is weakest.
            foe = min(foes, key=lambda npc: (not npc.unflappable, npc.stat.value))
            picked = self._pick(me, list(choices.rolls_against(act, me, foe)))
        else:
            picked = self._pick(me, list(choices.pastimes(act, me)))
        if picked is None:
            return "pass" if roster.fighter(act, me) else None
        if picked.target and self._wants_oneness(me, picked.target):
            return "shout I AM THE ONE"
        key = me.place.room, picked.command
        self._fruitless[key] += 1
        self._last = (key, picked.target) if picked.target else None
        if picked.target and self._chance.random() < DESCRIBES:
            return f"{picked.command}, {DESCRIPTION}"
        return picked.command

    def _pick(self, me: Character, options: list[Choice]) -> Choice | None:
        weights = [
            each.appeal / (1 + self._fruitless[me.place.room, each.command]) ** each.boredom
            for each in options
        ]
        return self._chance.choices(options, weights)[0] if any(weights) else None

    def _wants_oneness(self, me: Character, target: Npc) -> bool:
        sheet = me.sheet
        if not isinstance(sheet, TksSheet) or sheet.oneness_armed or not sheet.oneness:
            return False
        return target.stat.value >= FORMIDABLE and (target.unflappable or sheet.oneness > 2)
