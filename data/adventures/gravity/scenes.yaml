# Tables saved by 0.1.0 know a scene's triggers by position, so new ones go last.
adventures:
  gravity:
    name: What Goes Up
    blurb: Little Clonking's gravity has been stolen, and there are nine hundred anvils overhead.
    games: toon
    clocks:
      altitude: {name: The Town's Altitude, size: 6}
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
          Any daft method finds the clue: herring, ice and a tiny bow tie. The thief is
          the Emperor Penguin, who wants to fly. Characters may drift about as they
          please, but hitting things works as usual. The plinth yields the bow tie,
          which opens the penguin flap later. The Town's Altitude gains 1 for a failed
          roll at an obstacle, a fight that runs past four rounds, or seven minutes in
          one scene. Each time, a card comes from the deck gravity_drift. Anything
          heavy, sent home, takes 1 off. Full, it brings the moon into the ending.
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
            narrate: >-
              A detective would `look plinth` about now. In any scene, `hint` has ideas. Each fumble
              lets the town float higher, and `odds plinth` shows the surest way.
            rest: shopping
          - &fumble {id: fumble, when: lose, repeat: true, at_most: {altitude: 5}, tick: altitude, draw: gravity_drift}
          - &moon
            id: moon
            when: full
            clock: altitude
            narrate: There is a faint, far-off bonk. Little Clonking has reached the moon, and is bobbing against it.

      fork:
        name: The Fork in the Road
        rooms: [junction, river, carriage]
        text: >-
          The trail leads to a fork in the road. It is nine feet tall and nobody
          has ever found the knife. Far off glitters the South Pole, which has
          been moved for the purposes of this story. You can go by river or rail.
        notes: >-
          The branch. The river is a scrap with piranhas; the train has one bandit, who
          is easily fooled. Anything at all will do as a ticket if it is handed over
          with confidence. The stall has a slice of ham that needs no roll, and posting
          its fruit cake home takes 1 off the Altitude.
        hint: >-
          For the river, `try jump bank` or `try coat bank`, and go `up`. For the train,
          `try shoddy inspector` or `wow inspector`, and go `east`. Or see what the
          stall has under the counter.
        triggers:
          - {when: enter, room: river, scene: rapids}
          - {when: enter, room: carriage, scene: holdup}
          - id: lift_off
            when: start
            narrate: >-
              Behind the party, with a noise like a cork, the town comes loose. Every fumble and
              delay lets it drift higher, and the moon is out.
          - *fumble
          - &dawdle {id: dawdle, when: time, after: 420, at_most: {altitude: 5}, tick: altitude, draw: gravity_drift}
          - *moon

      rapids:
        name: Up the Creek
        rooms: river
        text: >-
          The river has floated out of bed and is wandering across the sky in its
          pyjamas. You paddle along the underside in a tin bath. It is all very
          peaceful until you notice the fish tying on napkins.
        notes: >-
          The piranhas are sticklers for table manners, and can be shamed. Pulling the
          plug out of the bath takes 1 off the Altitude.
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
          - &long_fight {id: long_fight, when: round, round: 4, tick: altitude, draw: gravity_drift}
          - *moon

      holdup:
        name: The 3.10 to Antarctica
        rooms: carriage
        text: >-
          The train has left the rails and is much the better for it. You have
          just unwrapped your sandwiches when the door bangs open on a sheep in a
          mask. "This is a hold-up," she says. "Everything's up. Hold it."
        notes: >-
          The sheep was hired to stop you, but by nature she will follow anyone who runs
          with conviction. She shoots, so toons Dodge. Saying "mint sauce" aloud hurts
          her once, for free. Throwing out the sandwiches takes 1 off the Altitude.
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
          - id: mint_sauce
            when: say
            words: mint
            npc: sheep
            narrate: The sheep goes white, underneath. She lost an aunt to that.
            weaken: 1
          - *long_fight
          - *moon

      palace:
        name: The Winter Palace
        rooms: [icegate, hall]
        text: >-
          The Emperor Penguin's palace is carved from one enormous ice lolly; the
          joke on the stick is said to be a mile long. It is tied down with
          string. At the gate stands a polar bear, a long way from home.
        notes: >-
          Two ways in, past the bear or through the penguin flap. The bear is at the
          wrong pole and has been too embarrassed to ask. The bow tie, worn or shown,
          opens the flap with no roll, and the bear leaves if told about the North Pole.
          The string is the decision: pulling it skips the great hall, adds 2 to the
          Altitude, sets the mallet on the Emperor, and brings the palace home in the
          ending.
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
          - id: string
            when: start
            choice: &string
              text: One end of the string is dangling, just at hand height. Nobody has said not to.
              options:
                - label: Pull it, and skip the third act (Altitude +2)
                  narrate: >-
                    The bow slips. The palace goes up like a lift, nudges the town, and scoops the
                    party in through the throne-room window. Downstairs, the waiters go on
                    hiding for nothing.
                  flag: untied
                  tick: {altitude: 2}
                  scene: boss
                - label: Leave it, and go in properly
                  narrate: The string twitches, once or twice, in case anybody is still looking.
          - &dress_code
            id: arrived_dressed
            when: start
            needs: dressed
            narrate: The flap sees the bow tie, and holds itself open.
            open: flap
          - {<<: *dress_code, id: got_dressed, when: flag}
          - {id: string_again, when: flag, needs: string_fingered, repeat: true, unflag: string_fingered, choice: *string}
          - *fumble
          - *dawdle
          - *moon

      trap:
        name: The Obvious Trap
        rooms: [hall, throne]
        text: >-
          In the great hall is a saucer marked FREE CAKE. It is attached to a
          string, a candle, a boot, a hamster, a ramp, eleven dominoes and a
          mallet as big as a bus. Several waiters are hiding behind it, giggling.
        notes: >-
          Narrate every stage of the machine whenever it goes off, and add one each
          time. The waiters are penguins; it is how the mix-up started. Taking the cake
          sets it off, once, and leaves the way open: some parties will think that cheap
          at the price.
        hint: >-
          `fight waiter` first. Then `try disarm contraption`,
          `try coat contraption` or `fight contraption`, and go `north`.
        cast: {npc: waiter, count: 2, extra: 0.25, grow: 0.5}
        triggers:
          - {when: enter, room: throne, scene: boss}
          - when: out
            narrate: The party is garnished, put under a silver dome and taken in to the Emperor.
            scene: boss
          - *long_fight
          - *dawdle
          - *moon

      boss:
        name: The Emperor's New Altitude
        rooms: throne
        text: >-
          He is up by the chandelier, flapping hard, with the jam jar under one
          flipper. "Flightless, they said! It's in all the BOOKS! Well, if I can't
          go up, then NOBODY comes down! Look at me, Mother! I am a BIRD!"
        notes: >-
          The boss. Trading punches with him is a quick way to Fall Down, so steer toons
          to Jump, Sleight of Hand and the anvils. At 7 he puts on a rocket, and cocoa
          arrives. His wingmen fly with him. Saying "flightless" aloud hurts him once,
          for free, and so does the diver's boot. If the string was pulled, the mallet
          from the hall comes up through the floor after the first round.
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
          - id: flightless
            when: say
            words: [flightless, "can't fly", cannot fly, not a bird]
            npc: emperor
            narrate: The Emperor puts both flippers over his ears, which were what he was flapping.
            weaken: 1
          - id: booted
            when: use
            item: gravity_boot
            npc: emperor
            narrate: "{actor} ties the boot to the Emperor. He lands, and goes on landing for two floors."
            weaken: 2
            take: gravity_boot
          - id: loose_mallet
            when: round
            npc: emperor
            needs: untied
            narrate: >-
              Shaken loose from the third act, a mallet as big as a bus drifts up through the
              floor. It has been looking forward to this all day, and does not mind who.
            weaken: 1

      jar:
        name: Must Come Down
        rooms: balcony
        text: >-
          The jar is yours. Nine hundred anvils have followed you here and hang
          overhead, like dogs outside a shop. The Emperor sits on the rail with
          his feet dangling. "It was nice," he says, "seeing the tops of things."
        notes: >-
          Four endings. Teaching the penguin to fly first is always the kind one (2).
          Opening the jar at once puts everything back (1), but brings the palace too if
          the string was pulled (3). If the Altitude is full, the town falls the other
          way (4). Ask exactly where everyone is standing. Then drop the anvils.
        hint: >-
          `try lift jar` or `try coat jar` to finish. Or be kind first:
          `try throw penguin` or `wow penguin`.
        cast: [jar, sadpenguin]
        triggers:
          - when: defeat
            npc: jar
            unless: untied
            at_most: {altitude: 5}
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
          - id: punchline
            when: defeat
            npc: jar
            needs: untied
            at_most: {altitude: 5}
            oneness: 1
            end: >-
              Down comes the palace, on the village green, just after the green. It takes the
              town until September to lick it, and everyone turns out for the reading of the
              stick. "What do you call a penguin who thinks he can fly?" They walk the last
              quarter mile in silence. "An ambulance." The trombonist raises his trombone.
          - id: moonfall
            when: defeat
            npc: jar
            at_least: {altitude: 6}
            oneness: 1
            end: >-
              The town falls, on to the nearest thing, which is the moon. It settles in quite
              well. The cheese is free, and an anvil now takes a week to land, so that people
              can book the day off. Only the trombonist is unhappy. You go down a manhole, in
              lovely slow motion, and he plays it perfectly, and there is no air.
          - *fumble
          - *moon

decks:
  gravity_drift:
    - Little Clonking's duck pond goes by, a long way up, with the NO FISHING sign in pursuit.
    - A postcard arrives from home. It says that everyone's ears have popped.
    - The vicar drifts past, ascending, and says that it is not what it looks like.
    - The town's bungalows are now advertised as penthouses.
    - A cow sails over, doing her run-up for the moon.
    - The Little Clonking mine is now its tallest building.
    - Far above, a slice of toast turns over and over, unable to land butter side down.
    - The baker's souffle has been sighted off Norway.
    - narrate: A diver's boot plods by, at head height. {actor} catches it by the lace.
      give: gravity_boot
    - game: toon
      narrate: "{actor}'s jaw tries to drop, and can't."
    - at_most: {altitude: 5}
      narrate: Back home, somebody serves a school dumpling. The whole town sinks a foot.
      tick: {altitude: -1}
