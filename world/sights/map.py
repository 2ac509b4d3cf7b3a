"""A drawing of the rooms nearby."""

from collections import deque
from itertools import zip_longest

from world.kernel.action import Refusal, View
from world.kernel.events import Drawing
from world.kernel.records import Place
from world.places import atlas
from world.sights.rooms import COMPASS, exits_seen
from world.words import targets

REACH = 2  # rooms in each direction
SEARCHED = 200  # of the nearest rooms, for a route
_STROKES = {(1, 0): "-", (0, 1): "|", (1, 1): "\\", (1, -1): "/"}
_KEYS = "abcdefghijklmnopqrstuvwxyz"


def _lay_out(view: View, here: Place) -> dict[tuple[int, int], Place]:
    grid, todo = {(0, 0): here}, deque([(0, 0)])
    while todo:
        x, y = todo.popleft()
        for name, way in atlas.exits(view, grid[x, y]).items():
            dx, dy = COMPASS.get(name, (0, 0))
            cell, place = (x + dx, y + dy), Place(here.scope, way.to)
            if cell not in grid and max(map(abs, cell)) <= REACH and place not in grid.values():
                grid[cell] = place
                todo.append(cell)
    return grid


def _name(view: View, place: Place) -> str:
    room = atlas.room(view, place)
    return room.name + (" (shop)" if room.shop else "") + (" (danger)" if room.warning else "")


def nearby(view: View, here: Place) -> Drawing:
    grid = _lay_out(view, here)
    canvas: dict[tuple[int, int], str] = {}
    legend, keys = [f"@ {_name(view, here)}"], iter(_KEYS)
    for (x, y), place in sorted(grid.items(), key=lambda cell: cell[0][::-1]):
        key = "@" if place == here else next(keys)
        if place != here:
            legend.append(f"{key} {_name(view, place)}")
        canvas.update({(6 * x + at - 1, 2 * y): char for at, char in enumerate(f"[{key}]")})
        for name, way in atlas.exits(view, place).items():
            dx, dy = COMPASS.get(name, (0, 0))
            if (dx or dy) and grid.get((x + dx, y + dy)) == Place(here.scope, way.to):
                stroke = _STROKES.get((dx, dy)) or _STROKES[-dx, -dy]
                for step in (2, 3, 4) if stroke == "-" else (3,):
                    canvas[6 * x + step * dx, 2 * y + dy] = stroke
    xs, ys = [x for x, _ in canvas], [y for _, y in canvas]
    picture = [
        "".join(canvas.get((x, y), " ") for x in range(min(xs), max(xs) + 1))
        for y in range(min(ys), max(ys) + 1)
    ]
    ways = exits_seen(view, here)
    others = [f"{way.name} to {way.to}" for way in ways if way.name not in COMPASS]
    also = [f"Also from here: {', '.join(others)}"] if others else []
    pairs = zip_longest(picture, legend, fillvalue="")
    beside = [f"{left:{len(picture[0])}}   {right}" for left, right in pairs]
    wide, narrow = (
        tuple(f"  {row}".rstrip() for row in rows)
        for rows in ((*beside, *also), (*picture, "", *legend, *also))
    )
    told = [f"{way.name.capitalize()} is {way.to}." for way in ways]
    shops = [
        atlas.room(view, place).name for place in grid.values() if atlas.room(view, place).shop
    ]
    told += [f"Shops nearby: {'; '.join(shops)}."] if shops else []
    told.append("Type map and a room's name for the way there.")
    return Drawing(wide, " ".join([f"You are in {_name(view, here)}.", *told]), narrow)


def route(view: View, here: Place, text: str) -> str:
    """The fewest exits to a room, whether or not they are open just now."""
    routes: dict[Place, tuple[str, ...]] = {here: ()}
    todo = deque([here])
    while todo and len(routes) < SEARCHED:
        place = todo.popleft()
        for name, way in atlas.exits(view, place).items():
            if (to := Place(here.scope, way.to)) not in routes:
                routes[to] = (*routes[place], name)
                todo.append(to)
    found = targets.find(text, [targets.Candidate(p, atlas.room(view, p).name) for p in routes])
    if found is None:
        raise Refusal("No room within reach is called that. `map` alone shows what is near.")
    steps = ", ".join(f"`{name}`" for name in routes[found.thing])
    return f"{_name(view, found.thing)}: {steps or 'you are there'}."
