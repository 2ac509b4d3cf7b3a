adventures:
  gravity:
    name: What Goes Up
    blurb: Little Clonking's gravity has been stolen, and there are nine hundred anvils overhead.
    games: toon
    scenes:
      theft:
        name: A Light Morning
        rooms: townhall
        text: >-
          On Tuesday a man walks off a cliff, looks down, and nothing happens. By
          noon the sky is full of anvils with nowhere to go. The town's gravity,
          kept in a jam jar at the Town Hall, is gone! Worse, nobody has fallen
          over all day, and the trombonist has a family to feed.
        notes: >-
          Any daft method finds the clue: herring, ice and a tiny bow tie. The
          thief is the Emperor Penguin, who wants to fly. Characters may drift
          about as they please, but hitting things works as usual.
        hint: >-
          Look for clues: `try track plinth`, `try smell plinth` or
          `try coat plinth`. Or question the witness: `fasttalk apple`, `wow apple`.
        cast: [plinth, apple]
        triggers:
          - when: defeat
            npc: plinth
            narrate: A trail of melted ice leads out of town. It waddles.
            scene: fork
          - when: defeat
            npc: apple
            narrate: '"Short chap! Dinner jacket! Smelt of herring! He went that way!"'
            scene: fork
          - when: start
            narrate: A detective would `look plinth` about now. In any scene, `hint` has ideas.
            rest: shopping

      fork:
        name: The Fork in the Road
        rooms: [junction, river, carriage]
        text: >-
          The trail leads to a fork in the road. It is nine feet tall and nobody
          has ever found the knife. Far off glitters the South Pole, which has
          been moved for the purposes of this story. You can go by river or rail.
        notes: >-
          The branch. The river is a scrap with piranhas; the train has one
          bandit, who is easily fooled. Anything at all will do as a ticket if it
          is handed over with confidence.
        hint: >-
          For the river, `try jump bank` or `try coat bank`, and go `up`. For the
          train, `try shoddy inspector` or `wow inspector`, and go `east`.
        triggers:
          - {when: enter, room: river, scene: rapids}
          - {when: enter, room: carriage, scene: holdup}

      rapids:
        name: Up the Creek
        rooms: river
        text: >-
          The river has floated out of bed and is wandering across the sky in its
          pyjamas. You paddle along the underside in a tin bath. It is all very
          peaceful until you notice the fish tying on napkins.
        notes: The piranhas are sticklers for table manners, and can be shamed.
        hint: >-
          `fight piranha`, `try swim piranha` or `throw pie at piranha`. Or fault its
          manners with `try shades piranha`.
        cast: {npc: piranha, count: 2, extra: 0.5, grow: 0.75}
        triggers:
          - when: defeat
            npc: piranha
            narrate: The river goes over a waterfall, upwards, and posts the party into a snowdrift.
            scene: palace
          - when: out
            narrate: >-
              The piranhas can't finish, and have the rest wrapped up to go. The
              parcel is delivered to the South Pole by mistake.
            rest: shopping
            scene: palace

      holdup:
        name: The 3.10 to Antarctica
        rooms: carriage
        text: >-
          The train has left the rails and is much the better for it. You have
          just unwrapped your sandwiches when the door bangs open on a sheep in a
          mask. "This is a hold-up," she says. "Everything's up. Hold it."
        notes: >-
          The sheep was hired to stop you, but by nature she will follow
          anyone who runs with conviction. She shoots, so toons Dodge.
        hint: >-
          `fight sheep`. Or `try run sheep`, and she will follow. Or mention mint sauce:
          `try shades sheep`.
        cast: {npc: sheep, grow: 3}
        triggers:
          - when: defeat
            npc: sheep
            narrate: The train arrives at the South Pole, forty feet above platform two.
            scene: palace
          - when: out
            narrate: >-
              The party sleeps soundly to the end of the line, and is handed in as
              lost property.
            rest: shopping
            scene: palace

      palace:
        name: The Winter Palace
        rooms: [icegate, hall]
        text: >-
          The Emperor Penguin's palace is carved from one enormous ice lolly; the
          joke on the stick is said to be a mile long. It is tied down with
          string. At the gate stands a polar bear, a long way from home.
        notes: >-
          Two ways in, past the bear or through the penguin flap. The bear is at
          the wrong pole and has been too embarrassed to ask.
        hint: >-
          `try read bear` or `wow bear`, and go `north`. Or `try sneak flap` or
          `try coat flap`, and go `down`.
        triggers:
          - {when: enter, room: hall, scene: trap}
          - when: start
            narrate: A St Bernard floats by, upside down, with a flask of cocoa.
            rest: breather
          - when: out
            narrate: The bear feels awful about it. He pumps everyone up and carries them indoors.
            rest: shopping
            scene: trap

      trap:
        name: The Obvious Trap
        rooms: [hall, throne]
        text: >-
          In the great hall is a saucer marked FREE CAKE. It is attached to a
          string, a candle, a boot, a hamster, a ramp, eleven dominoes and a
          mallet as big as a bus. Several waiters are hiding behind it, giggling.
        notes: >-
          Narrate every stage of the machine whenever it goes off, and add one
          each time. The waiters are penguins; it is how the mix-up started.
        hint: >-
          `fight waiter` first. Then `try disarm contraption`,
          `try coat contraption` or `fight contraption`, and go `north`.
        cast: {npc: waiter, count: 2, extra: 0.25, grow: 0.5}
        triggers:
          - {when: enter, room: throne, scene: boss}
          - when: out
            narrate: The party is garnished, put under a silver dome and taken in to the Emperor.
            scene: boss

      boss:
        name: The Emperor's New Altitude
        rooms: throne
        text: >-
          He is up by the chandelier, flapping hard, with the jam jar under one
          flipper. "Flightless, they said! It's in all the BOOKS! Well, if I can't
          go up, then NOBODY comes down! Look at me, Mother! I am a BIRD!"
        notes: >-
          The boss. Trading punches with him is a quick way to Fall Down, so steer
          toons to Jump, Sleight of Hand and the anvils. At 7 he puts on a rocket,
          and cocoa arrives. His wingmen fly with him.
        hint: >-
          Rather than box with him, `try jump Emperor`, `try sleight Emperor` or `throw
          anvil at Emperor`. Outdress him with `try shades Emperor`, or just `fight
          Emperor`.
        cast:
          - {npc: emperor, grow: 5}
          - {npc: wingman, extra: 0.5, grow: 2}
        triggers:
          - {when: defeat, npc: emperor, oneness: 1, scene: jar}
          - when: stat
            npc: emperor
            mark: 7
            narrate: >-
              The Emperor straps on a rocket from Dubious & Sons. There is a break
              for cocoa while he reads the instructions.
            rest: breather
          - when: start
            narrate: This is the scene for the poster, so the animators redraw everyone properly.
            rest: shopping

      jar:
        name: Must Come Down
        rooms: balcony
        text: >-
          The jar is yours. Nine hundred anvils have followed you here and hang
          overhead, like dogs outside a shop. The Emperor sits on the rail with
          his feet dangling. "It was nice," he says, "seeing the tops of things."
        notes: >-
          Two endings: open the jar at once, or teach the penguin to fly first.
          Either way, ask exactly where everyone is standing. Then drop the anvils.
        hint: >-
          `try lift jar` or `try coat jar` to finish. Or be kind first:
          `try throw penguin` or `wow penguin`.
        cast: [jar, sadpenguin]
        triggers:
          - when: defeat
            npc: jar
            oneness: 1
            end: >-
              Pop. There is a long, descending whistle, in nine hundred parts. Back
              home the river gets into bed and a man finishes falling off a cliff.
              You are given a hero's welcome, and are slid under the door to
              receive it. The trombonist plays until dawn.
          - when: defeat
            npc: sadpenguin
            oneness: 1
            end: >-
              You open the jar. Down come the anvils, the river and the train. Not
              the penguin: nobody has the heart to tell him, and he never looks
              down. He is up there still. On clear nights you can hear him, being
              insufferable to owls.

rooms:
  townhall:
    name: The Town Hall
    description: >-
      The council is in session on the ceiling. Pies and ceremonial katanas drift
      by. An apple hangs in the air, an inch above a disappointed man in a wig.
    items: [katana, pie]
    details:
      council: The motion is carried, slowly, towards the window.
      man: He has the theory all written out. He only needs the bump.
      wig: It is an inch above him too.
      trombonist: He has been holding the first "wah" since breakfast.
      anvils: They are circling, like vultures with a trade.
  junction:
    name: The Fork
    description: >-
      The river is up, in every sense, with its bank trailing below it. The
      station is east, behind a ticket inspector. A stall sells travel pies and
      souvenir katanas.
    shop: true
    exits:
      up: {to: river, barred_by: bank}
      east: {to: carriage, barred_by: inspector}
    npcs: [bank, inspector]
    items: [katana, pie]
    details:
      fork: There is a bit of road stuck between the prongs.
      stall: The sticks of rock say WISH YOU WERE DOWN HERE.
  river:
    name: The River, From Underneath
    description: >-
      Water above, sky below, ducks in both. The bath came with a loofah, a rack
      of pies and some katanas for paddles.
    warning: Piranhas, with reservations.
    items: [katana, pie]
    details:
      bath: It is the first boat you have had that is meant to have water in it.
      ducks: They are taking it very well. They take everything very well.
      loofah: It has been made first mate.
  carriage:
    name: The Buffet Car
    description: >-
      The soup is going round by itself. Pies are available, and katanas are
      provided for the sandwiches.
    warning: A bandit, in pure new wool.
    items: [katana, pie]
    details:
      soup: It is oxtail, and it has just gone past for the second time.
      sandwiches: They were made for the opening of the line, and have kept the curl.
  icegate:
    name: The Palace Gate
    description: >-
      It is so cold that speech comes out in cubes. The gate is north, and a
      penguin flap leads down under the wall. Half the icicles are katanas.
    exits:
      north: {to: hall, barred_by: bear}
      down: {to: hall, barred_by: flap}
    npcs: [bear, flap]
    items: [katana, pie]
    details:
      stick: So far it says "What do you call a penguin who". The rest is under the west wing.
      string: It is done in a bow. One good tug and there is no third act.
      map: It says YOU ARE HERE, and it is wrong by twelve thousand miles.
  hall:
    name: The Great Hall
    description: >-
      Portraits of forty emperors line the walls, or one emperor forty times.
      There is a sweet trolley, with katanas. The throne room is north.
    warning: Waiters, and they have stopped waiting.
    exits:
      north: {to: throne, barred_by: contraption}
    npcs: contraption
    items: [katana, pie]
    details:
      portraits: The eyes follow you round the room, hoping for fish.
      cake: It is free. It says so. What could possibly be the matter with it?
      hamster: He is limbering up, and going over his notes.
      mallet: It has your name on it. They have spelt it right, which is a nice touch.
  throne:
    name: The Throne Room
    description: >-
      The throne is a perch. Anvils nose in at the windows, weightless for now and
      easy to pick, among a shoal of stray katanas.
    warning: The Emperor is in, and up.
    items: [katana, anvil]
    details:
      perch: It has a little mirror, and a bell of state.
      chandelier: It has been hanging there for years, and doesn't see what the fuss is about.
  balcony:
    name: The Balcony
    description: >-
      The sunset is being lowered into place, with difficulty. A few katanas are
      roosting on the rail. Your shadows are all anvil-shaped.
    items: katana
    details:
      sunset: Two men are leaning on it.
      shadows: You step to the left. So does yours, and so does the anvil.
