# A small world with no flavour lines, so that tests see only what the rules say.
world:
  name: Test Studio
  start: yard
  table_room: green
rooms:
  yard:
    name: The Yard
    description: A safe yard.
    shop: true
    exits: {north: alley, east: street, west: {to: vault, barred_by: door}}
    npcs: [ninja, door]
    items: [katana, pie, pistol]
    details: {sign: It says YARD.}
  alley:
    name: The Alley
    description: A dark alley.
    warning: A thug lurks here.
    exits: {south: yard}
    npcs: [thug]
  street:
    name: The Street
    description: A quiet street.
    exits: {west: yard, fire escape: roof}
    npcs: [lady, sniper, critic]
  roof:
    name: The Roof
    description: A high roof.
    exits: {down: street}
    npcs: [boss]
  vault:
    name: The Vault
    description: An empty vault.
    exits: {east: yard}
  green:
    name: The Green Room
    description: It is green.
    shop: true
  bar:
    name: The Bar
    description: A bar.
  lair:
    name: The Lair
    description: A lair.
npcs:
  ninja: {name: ninja, value: 8, respawn: 5, talk: [Hiss., Hiss again.]}
  thug: {name: thug, value: 6, hostile: true, sex: male}
  door: {name: door, value: 5, attack: none}
  sniper: {name: sniper, stat: Laserness, value: 7, attack: ranged, blocked_by: Sunglassness}
  critic: {name: critic, stat: Snideness, value: 7, attack: social, sex: female}
  boss: {name: boss, value: 14, unflappable: true}
  lady:
    name: old lady
    value: 4
    sex: female
    fast_talk: 2
    approaches:
      - {skill: Fast-Talk, modifier: 2, win: {give: car}}
items:
  katana: {name: spare katana, kind: katana}
  pie: {name: pie, kind: missile, used_up: true}
  pistol: {name: pistol, kind: gun, damage: 2}
  car:
    name: sports car
    lasts: scene
    approaches:
      - {skill: Drive Vehicle, win: {narrate: Vroom.}, lose: {narrate: Crunch., take: car}}
gags:
  - {text: "A piano lands on {actor} and {target}.", damage: 1}
adventures:
  heist:
    name: The Heist
    scenes:
      brawl:
        name: A Brawl
        rooms: bar
        text: A ninja wants a word.
        notes: The ninja is bluffing.
        hint: Fight the ninja.
        cast: ninja
        triggers:
          - {when: defeat, npc: ninja, scene: showdown}
      showdown:
        name: The Showdown
        rooms: lair
        text: The boss is waiting.
        cast: boss
        triggers:
          - {when: defeat, npc: boss, end: The loot is yours.}
