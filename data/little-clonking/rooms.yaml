# Stage 10: everything east of the backlot.
rooms:
  highstreet:
    name: The High Street, Little Clonking
    description: >-
      The sun has a face, the houses bob in time, and the same lamp post goes by
      every eight feet. An old lady is polishing a sports car that is mostly
      engine. It is still warm from breaking the sound barrier outside the school.
    exits: {west: stage10, east: green, north: bakery, south: dubious}
    npcs: oldlady
    details:
      sun: It has been grinning since 1934. Its eyes say "help".
      houses: Number 12 is half a beat behind, and there has been a petition.
      lamppost: There it goes again. It has started nodding to you.
    hint: >-
      `fasttalk lady` or `wow lady` out of her car. She is fond of it, so it's +2. Then
      `try drive car` or `try coat car`.

  dubious:
    name: Dubious & Sons, Mail Order
    description: >-
      Rocket skates, dehydrated boulders and holes by the yard, all guaranteed
      until you need them. There used to be more Sons. You can `shop` here to be
      pumped up, ironed out or coloured back in.
    shop: true
    exits: {north: highstreet}
    npcs: salesman
    items: [katana, popgun, skates]
    details:
      holes: The display model has fallen into itself.
      boulders: Just add water. Do not keep them in a trouser pocket in the rain.
    hint: >-
      `shop` to mend. `try detect Dubious` or `wow Dubious` for a refund. `try ride
      skates` or `try coat skates`, if your affairs are in order.

  bakery:
    name: The Bakery and Armoury
    description: >-
      Pies are racked by calibre. Nobody in Little Clonking has ever eaten one,
      and the idea would upset them. At the end of the test range, in a spotless
      white suit, the Mayor is about to say a few words.
    exits: {south: highstreet}
    npcs: mayor
    items: pie
    details:
      suit: It is so white. It is so very, very white.
      range: The targets are all wearing their best hats.
    hint: >-
      `throw pie at mayor` or `use pie on mayor`. It is how they vote here.

  green:
    name: The Village Green
    description: >-
      Pleasant turf, dented all over in the shape of pianos. One hangs overhead
      now, from a rope that has been down to its last strand all week. A bush is
      tiptoeing round the duck pond, stopping whenever you look.
    exits: {west: highstreet, east: desert, north: library, south: fair}
    npcs: [bush, piano, pond]
    details:
      rope: The last strand has been offered a knighthood.
    hint: >-
      Something is up: `try dodge piano` or `try coat piano`. Something is sneaking:
      `try spot bush` or `wow bush`. Cool off with `try swim pond` or `try coat pond`.

  library:
    name: The Public Library
    description: >-
      The floor is bubble wrap, the shelves are full of cymbals, and the
      librarian, a bulldog, has only just got off to sleep. Anyone who stubs a
      toe is asked to run to a distant hill before screaming.
    exits: {south: green}
    npcs: [bulldog, rulebook]
    details:
      cymbals: They are filed under Shh.
    hint: >-
      `try read book` or `wow book` to learn the local laws. `sneak librarian`
      if your nerves are good.

  fair:
    name: The Funfair
    description: >-
      The big wheel got loose years ago and sends postcards. What's left is a
      shooting gallery, a coconut shy and a mechanical bull, which is a real
      bull who is just going through the motions.
    exits: {north: green}
    npcs: [gallery, shy, bull]
    details:
      postcards: >-
        "Weather lovely. Have flattened Belgium."
    hint: >-
      Roll up! `try fire gallery`, `try throw coconut`, `try ride bull`, `try coat
      gallery`, `wow coconut` or `try coat bull`.

  desert:
    name: Suddenly, the Desert
    description: >-
      The village stops at a neat line and it is Arizona. A cliff rises to the
      north. The road runs east, straight into a rock with a tunnel painted on
      it. A trail of webbed footprints leads south; none lead back.
    exits:
      west: green
      south: field
      north: {to: peak, barred_by: cliff}
      east: {to: inside, barred_by: tunnel}
    npcs: [tunnel, cliff, footprints]
    details:
      road: The white line was painted by someone who was being chased.
    hint: >-
      `try run tunnel` or `wow tunnel`: you have to believe. `try climb cliff`
      or `try coat cliff` for anvils. `try track footprints` before going south.

  inside:
    name: Inside the Painted Tunnel
    description: >-
      It is a sixteenth of an inch deep and goes on for miles. Everything is
      black except your eyes, and somebody else's. There is a light at the end,
      which would be encouraging if it didn't have a timetable.
    warning: The light at the end is the 4.15.
    exits: {west: desert}
    npcs: train
    items: katana
    details:
      eyes: They blink twice, with a xylophone, and wish they were elsewhere.
      timetable: The 4.15 is on time. It is the only one that ever is.
    hint: >-
      Keep ahead of it with `try run train` or `try dodge train`. To stand your ground,
      `fight train`. The way out is `west`.

  peak:
    name: Anvil Point
    description: >-
      This is where wild anvils come to nest, before their one short migration.
      The path carries on for some yards after the cliff does. Regulars say the
      view is marvellous as long as you don't look at it.
    exits: {south: desert}
    npcs: [nest, thinair]
    details:
      view: You look. It is a long way down. You stop looking, just in time.
    hint: >-
      `try lift nest` or `try coat nest` for an anvil to throw. For a stroll,
      `try jump air` or `wow air`.

  field:
    name: The Goose's Field
    description: >-
      Buttercups nod in the breeze. Here and there lie a hat, a boot, a bent
      katana, a tank. No birds sing. In the exact centre of the field stands a
      goose, and it has already decided about you.
    warning: Goose.
    exits: {north: desert}
    npcs: goose
    items: [katana, pie]
    details:
      tank: The hatch is locked from the inside. Someone whispers "has it gone?"
      buttercups: They are nodding because they have been told to.
    hint: >-
      A boss. Bring friends. `throw pie at goose`, though an anvil is better. Then `try
      run goose`, `fight goose` or, wisest, `flee`.

items:
  car:
    name: sports car
    lasts: scene
    description: >-
      Twelve cylinders and a tartan rug. It folds up to go in a pocket. Take it
      out with `try drive car`, or `try coat car` if you wear one.
    approaches:
      - skill: [Drive Vehicle, Trenchcoatness]
        win:
          narrate: >-
            {actor} roars off, goes twice round the world and is back in time to
            be hit by the noise. There is a penguin in the passenger seat.
        lose:
          narrate: >-
            {actor} finds the only tree for miles. The car folds like an
            accordion, plays a short lament and is gone.
          take: car
  anvil:
    name: anvil
    kind: missile
    damage: 2
    used_up: true
    description: Some say blacksmiths have a use for these, but nobody can think what.
  popgun:
    name: blunderbuss
    kind: gun
    description: Fires nails, gravel, cutlery or a flag saying BANG. The flag is the sharpest.
  skates:
    name: pair of rocket skates
    lasts: scene
    description: The brakes are sold separately, by a different firm, abroad.
    approaches:
      - skill: [Ride, Trenchcoatness]
        win:
          narrate: "{actor} writes a rude word across the sky, in lovely handwriting."
        lose:
          narrate: The left skate goes north and the right goes south. {actor} is consulted last.
          damage: 1
          take: skates
  goldfish:
    name: prize goldfish
    lasts: scene
    description: It has the look of a fish that has been won before.
    use:
      narrate: "{actor} holds up the goldfish. It does its impression of the letter O."
