items:
  katana:
    name: spare katana
    kind: katana
    description: Folded a thousand times, mostly to get it into the box.
  pie:
    name: custard pie
    kind: missile
    used_up: true
    description: Serving suggestion, printed on the tin - at speed.
  raygun:
    name: prop raygun
    kind: gun
    description: >-
      A hairdryer with fins. The beam is added afterwards, but it hurts now.
  bun:
    name: rock cake
    kind: missile
    used_up: true
    description: Baked in 1974. The canteen and the geologists both claim it.
  tea:
    name: cup of tea
    used_up: true
    description: Strong enough to do its own stunts.
    use:
      narrate: "{actor} drinks the tea. Nothing has changed, and it is all much better."
  clapper:
    name: clapperboard
    description: Scene 1, take 4,906. Somebody has chalked "please" underneath.
    use:
      narrate: "{actor} snaps the clapperboard. Everyone nearby sucks in their stomach."
  coconuts:
    name: pair of coconuts
    description: The studio's horse.
    approaches:
      - skill: [Ride, Trenchcoatness]
        win:
          narrate: "{actor} canters round the room and clears a five-bar gate, audibly."
        lose:
          narrate: The coconuts shy at a paper bag and throw {actor}.
  script:
    name: finished script
    description: Ninety pages. The last says "and then it is all sorted out somehow".
    approaches:
      - skill: [Read, Sunglassness]
        win:
          narrate: "{actor} reads it aloud so well that a plot briefly appears."
        lose:
          narrate: "{actor} falls into a hole on page 40 and has to be helped out."
  award:
    name: Golden Shrug
    kind: missile
    damage: 2
    lasts: scene
    description: >-
      The industry's highest honour, for Being in a Film. Weighted for throwing.
      They will want it back.
