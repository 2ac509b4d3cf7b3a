"""What in each scene can affect an ending. The search keeps track of nothing else."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, TypeVar

from rules.npc import Attack
from world.content.checks.survey import Deck, Holder, effects_of, verbs_of
from world.content.schema import AdventureEntry, ItemEntry, NpcEntry, WorldFile
from world.content.scripting import (
    Approach,
    Card,
    Conditional,
    Effects,
    Option,
    Placement,
    Topic,
    Trigger,
)
from world.words import phrases

# "npc" is whether it stands, and "talker" whether it is still there to be asked once it does not.
Kind = Literal["flag", "clock", "item", "npc", "talker", "out"]
Fact = tuple[Kind, str]
OUT: Fact = ("out", "")

T = TypeVar("T")


def fights_back(npc: NpcEntry) -> bool:
    return npc.attack is not Attack.NONE and (npc.hostile or not npc.protected)


def topics_for(npc: NpcEntry, words: str) -> tuple[Topic, ...]:
    return tuple(each for each in npc.topics if phrases.any_meant_by(each.about, f"about {words}"))


def _read_by(entries: Iterable[Conditional]) -> set[Fact]:
    facts = set[Fact]()
    for each in entries:
        facts.update(("flag", flag) for flag in (*each.needs, *each.unless))
        facts.update(("clock", clock) for clock in (*each.at_least, *each.at_most))
        facts.update(("item", item) for item in each.carrying)
    return facts


def _written_by(effects: Effects) -> set[Fact]:
    facts: set[Fact] = {("flag", flag) for flag in (*effects.flag, *effects.unflag)}
    facts.update(("clock", clock) for clock in effects.tick)
    facts.update(("item", item) for item in (*effects.give, effects.take) if item)
    facts.update(("npc", npc) for npc in (*effects.open, *(each.npc for each in effects.spawn)))
    if "damage" in (effects.model_extra or ()):
        facts.add(OUT)
    return facts


def _while_growing(size: Callable[[], int]) -> Iterator[None]:
    """For a loop that ends after a pass that has added nothing."""
    before = -1
    while size() > before:
        before = size()
        yield


def _with_those_before(entries: Sequence[T]) -> Iterator[tuple[T, Sequence[T]]]:
    return ((each, entries[: at + 1]) for at, each in enumerate(entries))


class Stage:
    """One scene, with everything that can turn up in it."""

    def __init__(self, world: WorldFile, adventure: AdventureEntry, key: str) -> None:
        self.world, self.adventure, self.key = world, adventure, key
        self.scene = scene = adventure.scenes[key]
        self.clocks = {**adventure.clocks, **scene.clocks}
        self.rooms = {room: world.rooms[room] for room in scene.rooms}
        self.npcs: dict[str, NpcEntry] = {}
        self.items: dict[str, ItemEntry] = {}
        self.effects: list[Effects] = []
        self.tracked: set[Fact] = set()
        self._decks: set[str] = set()
        self._mattering: set[int] = set()
        self._unmet: list[Holder | Deck] = [scene, *self.rooms.values()]
        for room in self.rooms.values():
            self._cast(room.npcs)
        self._cast(scene.cast)
        supplies = (key for room in self.rooms.values() for key in room.items)
        self.meet_items([*supplies, *(each.item for each in scene.props)])

    def meet_items(self, keys: Iterable[str]) -> None:
        """And whatever they, or anything else that is new, can bring with them."""
        self._supply(keys)
        for holder in self._unmet:  # which grows meanwhile
            for effects in effects_of(holder):
                self.effects.append(effects)
                self._cast(effects.spawn)
                self._supply(effects.give)
                for deck in effects.draw:
                    if deck not in self._decks:
                        self._decks.add(deck)
                        self._unmet.append(self.world.decks[deck])
        self._unmet.clear()

    def _cast(self, placements: Iterable[Placement]) -> None:
        for key in (each.npc for each in placements):
            if key not in self.npcs:
                self.npcs[key] = self.world.npcs[key]
                self._unmet.append(self.npcs[key])

    def _supply(self, keys: Iterable[str]) -> None:
        for key in keys:
            if key not in self.items:
                self.items[key] = self.world.items[key]
                self._unmet.append(self.items[key])

    @property
    def onward(self) -> list[str]:
        scenes = self.adventure.scenes
        return list(dict.fromkeys(e.scene for e in self.effects if e.scene and e.scene in scenes))

    def matters(self, effects: Effects | None) -> bool:
        return id(effects) in self._mattering

    def tracks(self, kind: Kind, key: str) -> bool:
        return (kind, key) in self.tracked

    def carried_in(self) -> set[Fact]:
        """What it has to know of the scenes before."""
        return {
            (kind, key)
            for kind, key in self.tracked
            if kind == "flag"
            or (kind == "clock" and key in self.adventure.clocks)
            or (kind == "item" and self.world.items[key].lasts == "always")
        }

    def widen(self, facts: set[Fact]) -> None:
        """Track these too, and whatever can change anything that is tracked."""
        self.tracked |= facts
        for room in self.rooms.values():
            ways = [way for way in room.exits.values() if way.to in self.rooms]
            self.tracked |= _read_by(ways)
            self.tracked.update(("npc", way.barred_by) for way in ways if way.barred_by)
        for _ in _while_growing(lambda: len(self.tracked) + len(self._mattering)):
            for key, npc in self.npcs.items():
                if self.tracks("npc", key):  # one that is open stands in for sneaking or picking
                    self.tracked |= _read_by(npc.approaches)
            for effects, reads, concerned in self._all_scripts:
                if self._weigh(effects, concerned):
                    self.tracked |= reads
            for key, item in self.items.items():
                if item.use and item.used_up and self.tracks("item", key):
                    self._mattering.add(id(item.use))

    def _weigh(self, effects: Effects, concerned: str | None) -> bool:
        """Whether they matter. If so, the conditions within them are tracked."""
        nested: list[Sequence[Effects]] = [self.world.decks[key] for key in effects.draw]
        nested += [effects.choice.options] if effects.choice else []
        within = False
        for alternatives in nested:
            if any(map(self.matters, alternatives)):
                self.tracked |= _read_by(e for e in alternatives if isinstance(e, Conditional))
                within = True
        if (
            within
            or effects.scene
            or effects.end
            or effects.move in self.rooms
            or not self.tracked.isdisjoint(_written_by(effects))
            or (effects.weaken and (concerned is None or self.tracks("npc", concerned)))
        ):
            self._mattering.add(id(effects))
        return self.matters(effects)

    @cached_property
    def _all_scripts(self) -> list[tuple[Effects, set[Fact], str | None]]:
        return list(self._scripts())

    def _scripts(self) -> Iterator[tuple[Effects, set[Fact], str | None]]:
        """Whatever can happen, what decides whether it does, and the NPC concerned if known."""
        yield from ((each, set(), None) for each in self.effects if isinstance(each, Card | Option))
        holders: list[tuple[Holder, set[Fact], str | None]] = [(self.scene, set(), None)]
        holders += [(room, set(), None) for room in self.rooms.values()]
        holders += [(npc, {("npc", key)}, key) for key, npc in self.npcs.items()]
        for holder, needs, npc in holders:
            for trigger in getattr(holder, "triggers", ()):
                concerned = npc or trigger.npc
                yield trigger, _read_by([trigger]) | self._causes(trigger, concerned), concerned
            yield from self._handling(holder, needs, npc)
        for key, speaker in self.npcs.items():
            for words in dict.fromkeys(w for topic in speaker.topics for w in topic.about):
                for topic, rivals in _with_those_before(topics_for(speaker, words)):
                    yield topic, _read_by(rivals) | {("npc", key), ("talker", key)}, key
            yield from self._approaches(speaker.approaches, ("npc", key), key)
        for key, item in self.items.items():
            yield from self._handling(item, {("item", key)}, None)
            yield from self._approaches(item.approaches, ("item", key), None)
            if item.use:
                doors: set[Fact] = {("npc", door) for door in item.use.open}
                yield item.use, {("item", key), *doors}, None

    def _handling(
        self, holder: Holder, needs: set[Fact], npc: str | None
    ) -> Iterator[tuple[Effects, set[Fact], str | None]]:
        needs = needs | {("talker", npc)} if npc else needs
        for verbs in verbs_of(holder):
            for responses in verbs.values():
                for response, rivals in _with_those_before(responses):
                    yield response, _read_by(rivals) | needs, npc

    def _approaches(
        self, approaches: Sequence[Approach], target: Fact, npc: str | None
    ) -> Iterator[tuple[Effects, set[Fact], str | None]]:
        for approach in approaches:
            for effects in filter(None, (approach.win, approach.lose)):
                yield effects, _read_by(approaches) | {target}, npc

    def _causes(self, trigger: Trigger, npc: str | None) -> set[Fact]:
        when, cast = trigger.when, [npc] if npc else []
        if when in ("out", "round"):
            cast += [key for key, each in self.npcs.items() if fights_back(each)]
        elif when == "defeat" and not npc:
            cast = [key for key, each in self.npcs.items() if each.hostile]
        elif when in ("talk", "stat", "win", "lose") and not npc:
            cast = list(self.npcs)
        facts: set[Fact] = {("npc", key) for key in cast}
        if when in ("talk", "use"):
            facts.update(("talker", key) for key in cast)
        things = [trigger.item, trigger.on_item]
        if when in ("gain", "win", "lose") and not (trigger.item or npc):
            things = [key for key, each in self.items.items() if when == "gain" or each.approaches]
        facts.update(("item", key) for key in things if key)
        if trigger.clock:
            facts.add(("clock", trigger.clock))
        return facts | {OUT} if when == "out" else facts


def stages_of(
    world: WorldFile, adventure: AdventureEntry, brought: Iterable[str] = ()
) -> dict[str, Stage]:
    """`brought` are items that a party may have before it starts."""
    stages = {key: Stage(world, adventure, key) for key in adventure.scenes}
    stages[next(iter(stages))].meet_items(brought)
    for _ in _while_growing(lambda: sum(len(stage.items) for stage in stages.values())):
        for stage in stages.values():
            lasting = [key for key in stage.items if world.items[key].lasts == "always"]
            for key in stage.onward:
                stages[key].meet_items(lasting)
    for _ in _while_growing(lambda: sum(len(stage.tracked) for stage in stages.values())):
        for stage in reversed(stages.values()):
            stage.widen({fact for key in stage.onward for fact in stages[key].carried_in()})
    return stages
