adventures:
  rain:
    name: Sunny Spells
    blurb: Somebody has stopped the rain in Neo-Croydon, and you are dressed entirely in leather.
    games: tks
    scenes:
      noodles:
        name: A Lovely Day
        rooms: diner
        text: >-
          Neo-Croydon, 3 a.m. For the first time in ninety years, the rain stops.
          A horrible yellow thing comes up over the gasworks. Somewhere, a child
          laughs. You have barely had time to start sweating when the window
          bursts in, and it is ninjas, and they are wearing shorts.
        notes: >-
          A warm-up. Ask each player what they were brooding about, and be free
          with your fists. The ninjas work for the Weatherman but know only that
          the job came with flip-flops.
        hint: >-
          `fight ninja`, and say how. Or shame them with `try shades ninja` or `fasttalk
          ninja`.
        cast: {npc: beachninja, count: 2, extra: 0.5, grow: 0.5}
        triggers:
          - when: defeat
            npc: beachninja
            narrate: A fortune cookie rolls out of the wreckage. "CAR PARK. NOW. BRING CHANGE."
            scene: informant
          - when: start
            narrate: They are waiting for somebody to `fight ninja`. In any scene, `hint` has ideas.
            rest: shopping

      informant:
        name: Deep Puddle
        rooms: [carpark, sliproad, drain]
        text: >-
          Level three of the multi-storey holds the last shadow in the city, and
          eleven informants are sharing it. Yours steps forward. "It's the
          Weatherman," she whispers. "He's taken Forecast Tower. Go up by the
          motorway or down by the drains. I was never here. Could you validate this?"
        notes: >-
          The branch. Up is a van and then lasers; down is a ledge, an alligator
          who can be talked round, and a bore. Deep Puddle knows the boss's
          weakness, if anybody thinks to talk to her.
        hint: >-
          `talk Puddle` first. For the motorway, `fight barrier`, `wow barrier` or `try
          jump barrier`, and go `up`. For the drains, `try coat manhole` or `try lift
          manhole`, and go `down`.
        cast: puddle
        triggers:
          - {when: enter, room: sliproad, scene: chase}
          - {when: enter, room: drain, scene: drains}
          - when: start
            narrate: One of the other informants opens his coat. He is selling coats. Everyone buys one.
            rest: shopping

      chase:
        name: Mind That Child
        rooms: sliproad
        text: >-
          You are doing ninety on the roof of somebody's hatchback when you hear
          it. Faint at first, then closer, flat and merciless: Greensleeves.
        notes: >-
          The van is blocked by Trenchcoatness, so coats will suffer. Let anything
          on a motorway be to hand: cones, caravans, a man selling strawberries.
        hint: "`fight van`, or get aboard with `try coat van` or `try drive van`."
        cast: {npc: van, grow: 3}
        triggers:
          - when: defeat
            npc: van
            narrate: Everyone walks away from the explosion without looking. It rains sprinkles.
            scene: lobby
          - when: out
            narrate: >-
              The van scoops everyone up and sells them, chilled and refreshed, to
              a child outside Forecast Tower.
            rest: shopping
            scene: lobby

      drains:
        name: The Dry Drains
        rooms: [drain, outfall, ladder]
        text: >-
          The great storm drains are bone dry. Without the dripping you can hear
          your own trousers, and you had no idea. Somewhere to the north,
          something large is feeling sorry for itself.
        notes: >-
          The quiet road. The alligator only wants somebody to promise that it
          will be damp again. Whoever promises should hear from him at the end.
        hint: >-
          `try coat pipe` or `try climb pipe`, and go `north`. Then
          `wow alligator`, `fasttalk alligator` or `sneak alligator`, and go `up`.
        triggers:
          - when: enter
            room: ladder
            narrate: The ladder comes up through the floor of a lift. Everyone acts natural.
            scene: smalltalk
          - {when: defeat, npc: alligator, flag: alligator}

      lobby:
        name: Forecast Tower
        rooms: [foyer, lift]
        text: >-
          The metal detector asks you to put any swords in the tray. You look at
          each other. All round the ceiling, with a smell of coconut, the sun
          lamps swivel towards your eyes.
        notes: >-
          The lamps are blocked by Sunglassness; a katana can do it at +3. Nobody
          has to beat them: one character in the lift takes everyone along.
        hint: >-
          `fight lamp`, `try shades lamp` or `try disarm lamp`. Then `try coat doors`,
          `try sleight doors` or `fight doors`, and go `north`.
        cast: {npc: sunlamp, extra: 0.5, grow: 0.5}
        triggers:
          - when: enter
            room: lift
            narrate: Two hundred floors of panpipes go by. Ping.
            scene: boss
          - when: out
            narrate: >-
              Tanned beyond recognition, the party is mistaken for management,
              and shown straight up to the top floor.
            scene: boss

      smalltalk:
        name: Two Hundred Floors
        rooms: lift
        text: >-
          The doors are almost shut when a hand comes through. It belongs to a
          man in a short-sleeved shirt. He presses every button, rocks on his
          heels and looks you up and down. "Hot enough for you?" he says.
        notes: >-
          Graham is not a henchman. He is just like this. His attacks are social,
          so make the players answer him out loud, and vote on the answers.
        hint: Freeze him out with `try shades Graham` or `try resist Graham`, or `fight Graham`.
        cast: {npc: graham, grow: 2}
        triggers:
          - {when: defeat, npc: graham, narrate: Ping., scene: boss}
          - when: out
            narrate: Everyone has agreed to come and see the patio. Ping.
            scene: boss

      boss:
        name: The Outlook
        rooms: studio
        text: >-
          He stands before a map of the city, gesturing at slightly the wrong
          part. "Ninety years," says the Weatherman. "Ninety years of saying
          'rain'. I have a DEGREE. Do you know, I had never once used the little
          sun?" He extends his pointer. It keeps extending. It has an edge.
        notes: >-
          The boss. He cannot bear to be contradicted, and his map is only a green
          sheet, so Sunglassness and Trenchcoatness hurt him, or backfire. He has
          cold snaps with him, and at 7 he calls in a warm front.
          Deliver all his threats as forecasts.
        hint: >-
          `fight Weatherman`. For better dice, `shout I AM THE ONE` first; `try shades
          Weatherman` and `try coat Weatherman` hurt him too. That pointer looks risky:
          `try identify Weatherman`.
        cast:
          - {npc: weatherman, grow: 5}
          - {npc: coldsnap, extra: 0.5, grow: 2}
        triggers:
          - {when: defeat, npc: weatherman, oneness: 1, scene: stopcock}
          - when: stat
            npc: weatherman
            mark: 7
            narrate: '"And moving in from the west," he snarls, "THIS."'
            spawn: {npc: warmfront, grow: 1}
          - when: start
            narrate: Nobody goes on air looking like that. A make-up artist repairs the whole party.
            rest: shopping

      stopcock:
        name: Normal Service
        rooms: loft
        text: >-
          Above the studio, behind the Christmas decorations, is the stopcock for
          the sky. Through the skylight you can see people in the park. Some of
          them have taken off their shoes. You are only just in time.
        notes: >-
          Two endings. Opening the stopcock saves the genre; sitting in the
          deckchair betrays it. Let them argue, then ask each for a last line.
        hint: >-
          Bring back the rain with `try coat stopcock`, `wow stopcock`, `try lift
          stopcock` or `fight stopcock`. Or, just for a minute, `talk deckchair`.
        cast: [stopcock, deckchair]
        triggers:
          - when: defeat
            npc: stopcock
            oneness: 1
            end: >-
              One drop. Then all the others. Picnics collapse, weddings scatter,
              and nine million people turn up their collars and are miserable
              again, thanks to you. You stand on the roof, soaked through. Nobody
              can tell that you are crying. That is what it's for.
          - when: defeat
            npc: deckchair
            oneness: 1
            end: >-
              You sit down. It is quite nice. By August you own a linen jacket and
              use the katana for barbecues. Then one day you leave the washing
              out, and it rains for ninety years.
          - when: start
            needs: alligator
            narrate: Far below, an alligator is looking up, holding a small bar of soap.

rooms:
  diner:
    name: The Last Noodle
    description: >-
      In daylight it turns out to be painted peach. The regulars lie under the
      tables, hissing. Spare katanas stand in a jar with the chopsticks.
    warning: Ninjas, with their knees out.
    items: [katana, shuriken]
    details:
      regulars: One of them has caught sight of a butterfly, and is being comforted.
      window: It is replaced nightly. The glazier has a yacht.
      sun: You cannot believe that they allow it to be left on like that.
      shorts: Black, at least. But there are pockets on the sides, and something in them jingles.
  carpark:
    name: The Multi-Storey
    description: >-
      Concrete, echoes and a smell best left unexplained. A barrier blocks the
      ramp up to the motorway, and a manhole leads down. Somebody has left a
      bundle of katanas in a parent-and-child space.
    exits:
      up: {to: sliproad, barred_by: barrier}
      down: {to: drain, barred_by: manhole}
    npcs: [barrier, manhole]
    items: katana
    details:
      informants: They are all informing on each other, to keep their hand in.
      ticket: It expired four minutes ago. She is living on the edge.
      shadow: It is shrinking. The informant on the end is standing on one leg.
  sliproad:
    name: The Motorway
    description: >-
      Six lanes of people going to the seaside. A lorry ahead is shedding its
      load of katanas, at about the rate you need them.
    warning: Fast traffic, with a flake in it.
    items: [katana, shuriken]
    details:
      lorry: The back says HOW'S MY SPILLING?
      hatchback: The family inside have agreed not to mention you.
  drain:
    name: The Storm Drain
    description: >-
      A brick cathedral, drifted with katanas that heroes have dropped down
      gratings. The only way north is along a pipe, over a very long drop.
    exits:
      north: {to: outfall, barred_by: pipe}
    npcs: pipe
    items: katana
    details:
      drop: You kick a pebble in. You will be notified by post.
      trousers: Creak. Creak. All this time, and nobody said.
  outfall:
    name: The Outfall
    description: >-
      Yesterday this was a lake. Now it is an alligator, sitting on a ring of
      scum and some katanas. The ladder up to Forecast Tower is behind him.
    exits:
      south: drain
      up: {to: ladder, barred_by: alligator}
    npcs: alligator
    items: katana
    details:
      scum: It is all he has left of the old place.
  ladder:
    name: The Ladder
    description: >-
      Ninety rungs, each a worse moment than the last to be below someone in a
      long coat.
    exits: {down: outfall}
    items: katana
    details:
      rungs: Number 45 has a little plaque, to say that this is where most people look down.
  foyer:
    name: The Foyer of Forecast Tower
    description: >-
      Somebody has put down sand. The lift is north, past a tray of katanas
      confiscated from earlier and more obedient heroes.
    warning: Sun lamps. They aim for the eyes.
    exits:
      north: {to: lift, barred_by: liftdoors}
    npcs: liftdoors
    items: [katana, shuriken]
    details:
      sand: Somebody has built a castle, with a smaller and more evil tower on it.
      detector: It has taken one look at you and gone for a lie-down.
      tray: There is a note. "Sorry, had to pop off and be captured."
  lift:
    name: The Lift
    description: >-
      Maximum load, eight persons or one conversation. Panpipes are playing. A
      cabinet of katanas says IN CASE OF PANPIPES BREAK GLASS.
    warning: Small talk.
    items: katana
    details:
      buttons: Two hundred of them, and one marked ALARM that plays more panpipes.
      cabinet: The glass has been broken so often that it is on a hinge.
      photographs: It is a patio. Here it is from the other side.
  studio:
    name: The Weather Studio
    description: >-
      Lights, cameras and ninety years of worn-out little clouds. Katanas have
      been laid out for guests, with the water. The magnetic suns look sharp.
    warning: Severe Weatherman warning.
    items: [katana, magnet]
    details:
      map: Close up it is a green sheet. He has been pointing at laundry for ninety years.
      clouds: They have been stuck on so often that they have lost their drizzle.
      pointer: It is still extending.
  loft:
    name: The Loft
    description: >-
      Tread only on the joists. There is a water tank the size of a county, a box
      marked KATANAS / MISC, and one warm square of sunlight.
    items: katana
    details:
      tank: Something in it has evolved, and waves.
      skylight: Someone down there is flying a kite. It may already be too late.
      decorations: Black tinsel, and a fairy with a past.

items:
  magnet:
    name: magnetic sun
    kind: missile
    damage: 2
    used_up: true
    lasts: scene
    description: Mint condition, with twelve very sharp sunbeams.
