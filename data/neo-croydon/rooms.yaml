# Stage 9: everything west of the backlot.
rooms:
  street:
    name: Perpetual Street, Neo-Croydon
    description: >-
      It is the future, it is midnight, and it is chucking it down. Neon bleeds
      into the puddles. Everyone who passes is narrating under their breath. A
      noodle stall steams by the kerb, selling soup that never gets any emptier.
    exits: {east: stage9, west: square, north: alley, south: outfitters}
    npcs: [noodleman, detective]
    details:
      neon: It is in Japanese, for atmosphere. It says "carpet warehouse".
      puddles: Each one has been positioned by a graduate.
      stall: The seller has been topping up the soup with weather since he opened.
      rain: It is on a loop. That drop there comes round every four minutes.
    hint: >-
      `talk seller` for directions, and `wow detective` or `try track detective`
      for a case. The ninjas are `north`; the shop is `south`.

  outfitters:
    name: Black & Blacker
    description: >-
      Outfitters to the disaffected. Coats come in Black, Off-Black, Jet, Bereaved
      and, for summer, Charcoal. Katanas stand in a bucket by the till, next to
      the mints. You can `shop` here, by feel.
    shop: true
    exits: {north: street}
    npcs: assistant
    items: [katana, shuriken]
    details:
      coats: You think you can see one, but it is the gap between two others.
      mints: Liquorice.
    hint: "`shop` to mend, `get katana` for later, and `try detect assistant` or `wow assistant`."

  alley:
    name: Ambush Alley
    description: >-
      Fire escapes, steam, and a stack of empty boxes that somebody rebuilds
      every night. The ninjas have a rota pinned to the wall. At the north end,
      a padlock the size of a ham secures the SECRET DOJO (EST. 1994, SEE OUR AD).
    warning: Ninjas. You can't see them, which is how you can tell.
    exits:
      south: street
      north: {to: dojo, barred_by: padlock}
    npcs: [{npc: alleyninja, count: 2}, padlock]
    items: katana
    details:
      rota: "Monday: lurk. Tuesday: lurk. Wednesday: Darren's leaving do (lurk)."
      boxes: They are marked FRAGILE, THIS WAY UP and CRASH HERE.
    hint: >-
      `fight ninja` until you run out of ninja. Then `try coat padlock`,
      `try sleight padlock` or `fight padlock`.

  dojo:
    name: The Secret Dojo
    description: >-
      Paper walls, a thousand candles, and a fire safety certificate obtained by
      menaces. The Grandmother of All Ninjas kneels on a mat with her knitting.
      She does not look up. She heard you coming last Thursday.
    exits: {south: alley}
    npcs: gran
    items: [katana, shuriken]
    details:
      knitting: A balaclava. It is always a balaclava. Somebody has to.
      candles: By the time she has lit the last, it is time to replace the first.
      certificate: The signature trails off the bottom of the page.
    hint: >-
      She is a boss, and waits to be asked. Bring friends, then `fight grandmother`. To
      spoil her knitting, `try sleight grandmother`.

  square:
    name: Brooding Square
    description: >-
      The benches all face away from each other. OmniMegaCorp's tower rises to
      the north, and traffic howls to the west. Bass thuds from a doorway to the
      south, most of which is bouncer. A telephone rings, meaningfully.
    exits:
      east: street
      north: atrium
      west: flyover
      south: {to: club, barred_by: bouncer}
    npcs: [bouncer, phone]
    details:
      benches: In memory of Kai, who hated this view.
      tower: The top forty floors are there to look down on the others.
    hint: >-
      Answer with `talk telephone`. To get into the club, `wow bouncer`,
      `fasttalk bouncer` or `sneak bouncer`.

  club:
    name: Club Ennui
    description: >-
      Three hundred people in rubber are refusing to enjoy themselves. The same
      note has been playing since Friday. In the best booth sits Velvet Static,
      who can end a career with one eyebrow and has two.
    exits: {north: square}
    npcs: [velvet, dj]
    details:
      people: One of them taps a foot, and is asked to leave.
    hint: >-
      `wow Velvet` or `fasttalk Velvet`. If you `fight Velvet`, no katana can
      block what she says back. `try fix turntable` to move the music along.

  flyover:
    name: The Croydon Hyperway
    description: >-
      Twelve lanes, built for car chases and connected to nothing. There is a
      fruit stall in lane four, and two men have been carrying a sheet of glass
      across since dawn. One truck does all the traffic.
    warning: The truck has right of way, and knows it.
    exits: {east: square}
    npcs: truck
    items: katana
    details:
      stall: The owner has never sold a melon. He just claims on them.
      glass: They are nearly there. Everybody knows. Nobody can look.
    hint: >-
      `fight truck`: it has no insurance. Or take the wheel with `try drive truck`.

  atrium:
    name: OmniMegaCorp, Reception
    description: >-
      Marble, with plenty of pillars to be shot to bits. The company motto, WE
      OWN THIS SIGN AND YOU, glows over a blast door to the north. A security
      laser would like a quick look at your retinas, from the inside.
    warning: A laser that aims for the eyes. Sunglasses will be worn.
    exits:
      south: square
      north: {to: servers, barred_by: blastdoor}
    npcs: [laser, blastdoor]
    items: katana
    details:
      pillars: Each is perforated, for convenience.
      motto: In smaller letters, AND THE SMALLER LETTERS.
    hint: >-
      `fight laser` or `try disarm laser`. Then `try coat door`, `wow door`, `try
      sleight door` or `fight door`.

  servers:
    name: The Mainframe, Floor 200
    description: >-
      Green symbols trickle down the walls; the plumber has been called. All the
      world's secrets are kept here, behind a password. A window stands open to
      the west, where a ledge the width of a biscuit leads round to the roof.
    exits:
      south: atrium
      west: {to: roof, barred_by: ledge}
    npcs: [mainframe, ledge]
    items: katana
    details:
      symbols: Look long enough and you can read it. It is a recipe for flapjack.
      window: The wind out there is doing its best to sound like a long way down.
    hint: >-
      Hack with `wow mainframe` or `try read mainframe`. To reach the roof,
      `try coat ledge`, `try climb ledge` or `try jump ledge`.

  roof:
    name: The Roof
    description: >-
      Lightning strikes whenever anyone finishes a sentence. The city glitters
      far below, at one-twelfth scale. On the best gargoyle, with his back to
      you, stands your Nemesis. He is everybody's. It saves on casting.
    warning: Your Nemesis is up here, and he has prepared some remarks.
    exits: {east: servers}
    npcs: nemesis
    items: katana
    details:
      gargoyle: There is a booking sheet. Someone with a cape has it at four.
      city: A giant hand comes down and straightens the town hall.
    hint: >-
      A boss: best with friends. `fight nemesis`. One of you can keep him talking with
      `wow nemesis` or `try resist nemesis`.

items:
  shuriken:
    name: throwing star
    kind: missile
    used_up: true
    description: Awarded for good throwing.
  secrets:
    name: floppy disk
    description: All the world's secrets. Disk 1 of 9,000,000.
    use:
      narrate: "{actor} learns the terrible truth about everyone from Aaron to Aaronson."
