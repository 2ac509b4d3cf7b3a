"""Things that come in amounts, such as 50 gold.

Part of a pile keeps its stamp for a retake, and only piles with the same stamp are joined. So a
retake gives everyone back exactly what they entered the scene with.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from world.kernel.action import Act, Refusal, new_id
from world.things.records import Item
from world.words import names

LARGEST = 999_999


def label(*lot: Item) -> str:
    name = lot[0].name
    return f"{tally(lot).total():,} {name}" if lot[0].amount else names.the(name)


def lots(items: Iterable[Item]) -> list[list[Item]]:
    """Piles of one name go together, as their holder thinks of them. Anything else goes alone."""
    found: dict[str, list[Item]] = {}
    for item in items:
        found.setdefault(item.name if item.amount else item.id, []).append(item)
    return list(found.values())


def tally(items: Iterable[Item]) -> Counter[str]:
    """How many there are, by name."""
    found: Counter[str] = Counter()
    for item in items:
        found[item.name] += item.amount or 1
    return found


def listed(items: Iterable[Item]) -> str:
    """As in "the pie and the ring (2)"."""
    return names.listed(
        names.the(name) + f" ({count:,})" * (count > 1) for name, count in tally(items).items()
    )


def split(act: Act, piles: Sequence[Item], wanted: int) -> list[Item]:
    """Piles that come to exactly that, where they are."""
    total = tally(piles).total()
    if not 0 < wanted <= total:
        raise Refusal(f"There is {total:,} {piles[0].name} to be had, so nothing was done.")
    parts = []
    for pile in piles:
        if (share := min(wanted, pile.amount or 1)) < pile.amount:
            act.store.put(replace(pile, amount=pile.amount - share))
            pile = act.store.put(replace(pile, id=new_id(act.now), amount=share))
        parts.append(pile)
        if not (wanted := wanted - share):
            break
    return parts


def one_of(act: Act, item: Item) -> Item:
    return split(act, [item], 1)[0]


def merged(act: Act, item: Item) -> Item:
    """With its like, in the same hands or on the same floor."""
    beside = ("holder", item.holder) if item.holder else ("place", item.place)
    for other in act.store.find(Item, *beside) if item.amount else ():
        alike = replace(other, id=item.id, amount=item.amount) == item
        if alike and other.id != item.id and 0 < other.amount <= LARGEST - item.amount:
            act.store.delete(Item, item.id)
            return act.store.put(replace(other, amount=other.amount + item.amount))
    return item
