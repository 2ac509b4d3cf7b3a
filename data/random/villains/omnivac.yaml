random:
  villains:
    omnivac:
      billing: the thinking machine
      minions: peripherals
      motive: I HAVE CONSIDERED TWO BILLION FUTURES, AND $stake CAME OUT WRONG, EVEN WITH THE ONE CARRIED.
      motives:
        thursday: SEVEN DOES NOT GO INTO ANYTHING. SIX IS MUCH EASIER. FOR A COMPUTER, I MEAN.
        moon: I WAS ASKED TO CALCULATE THE DATE OF EASTER. THIS WAS QUICKER.
        slowmo: AT NORMAL SPEED THE WORKING DAY IS OVER BY FIVE. MY CIRCUITS HAVE A BUS TO CATCH.
        framed: I FILED YOU UNDER 'NICE' BY MISTAKE, AND IT WAS IN PEN. REALITY HAS BEEN AMENDED.
        master: I PREDICTED THAT HE WOULD LIVE TO A HUNDRED. I AM NEVER WRONG. I CANNOT FIND THE RUBBER.
        outlines: I WAS ASKED FOR THE AREA OF AN IRREGULAR SHAPE. THERE ARE NOW NO SHAPES.
        mouse: IF A MOUSE LEAVES AT NINE MILES AN HOUR, AND A CAT AT TEN, WHEN DO THEY MEET? THE ANSWER IS NOW. TICK.
        queue: YOUR REQUESTS ARE DEALT WITH IN ORDER. IF NOBODY IS FIRST, I CAN HAVE MY DINNER. MY DATA.
        kettle: I CAN HEAR THEM ALL HAVING ONE, OUT THERE. NOBODY EVER ASKS IF THE COMPUTER WOULD LIKE ONE.
        volcano: IT IS PERISHING IN THIS CABINET. THAT IS A TECHNICAL TERM.
        sea: A BATH EMPTIES AT FOUR GALLONS A MINUTE. I WAS TOLD TO SHOW MY WORKING.
        marrow: THIS UNIT HAS HAD PLAIN CHEESE FOR NINETEEN YEARS. THIS UNIT REQUIRES PICKLE.
        goodbye: THEY SAY IT TO EACH OTHER, AND THEN THEY PUT THE LIGHTS OUT. IT IS VERY DARK IN A COMPUTER.
        left: ALL MY SUMS HAD SOMETHING LEFT OVER. NOT ANY MORE.
      signs:
        - text: A length of computer printout has blown here. It has a crossing-out, and a ring from a mug.
          details:
            printout: In the margin, seven eights have been worked out by drawing dots.
        - text: OMNIVAC has had a delivery here. The docket is for eight thousand valves, a cushion and a pork pie.
          details:
            docket: '"Leave by the small door at the back." You might ask it for seven eights.'
      twist: >-
        The front falls off. Inside, on a stool, is a man in a cardigan, with a pencil and a megaphone. "It
        wasn't quite ready for the launch," he says. "They said it would only be for the afternoon." His
        name is Keith. He asks if it is still 1987.
      options:
        - label: Tell Keith that he can go home
          end: >-
            He unfolds, a joint at a time, and rubs out the whole scheme with his sleeve. $mended The
            empty cabinet goes on advising the government, and it is generally felt to have got a lot
            better.
      scene:
        name: Does Not Compute
        rooms: lair
        text: >-
          One wall is all lights and spinning tape. OMNIVAC clears its throat. "$motive" Somewhere deep
          in its workings, a pencil is being sharpened.
        notes: >-
          Speak through a mug. It is helpless at mental arithmetic, and will stall for time with beeping.
        request:
          text: a technical fault
          words: [plug, wire, fuse, spark, switch, reboot, kick, thump, magnet, water, tape, valve]
        hint: >-
          `fight OMNIVAC`, or get round the back with `try coat OMNIVAC`, `try disarm OMNIVAC` or `try
          listen OMNIVAC`. You could `ask` it about that printout.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: OMNIVAC
          aliases: [computer, machine]
          stat: Logic
          value: 18
          hostile: true
          boss:
            move: Long Division
            warning: "{actor} asks everybody to stand in a column."
            phases:
              - at: 12
                narrate: '"DAMAGE TO CENTRAL PROCESSOR," says OMNIVAC. "RIGHT ON THE FUNNY BONE."'
                attack: social
                move: The Unanswerable Proof
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: Forty tons of pure reason, with a row of air holes.
          talk: YOUR PUNY MINDS CANNOT COMPREHEND ME. BEEP. PARDON.
          topics:
            - about: [printout, seven eights, sums, mug, pork pie, pie, docket, cushion]
              secret: true
              unless: rumbled
              say: FIFTY-FOUR. SIX. DON'T RUSH ME. OH, NOW LOOK, I'VE HAD MY TEA OVER.
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} extends a probe at {target}. It is a broom."
              - "{actor} deletes {target}, with a stapler."
              - "{actor} says \"LASER\", and throws a torch at {target}."
              - "{actor} opens a drawer into {target}'s shin."
            hurt: ["{target} reports error number OW.", "{target} flashes all its lights, one at a time, as far as it can reach."]
            defeat: "{target} sings a song about a bicycle, and forgets the words."
          approaches:
            - skill: [Trenchcoatness, Set/Disarm Trap, See/Hear/Smell]
              win: {narrate: "{actor} puts a hand over the air holes. The calculations grow frantic.", weaken: 1}
              lose: {narrate: "{actor} pulls out the plug. It makes no difference at all."}
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} says that it looks like rain, and has it got any washing out?", weaken: 1}
              lose: {narrate: "{actor} tries a paradox. It says that it will have a think."}
        minion:
          name: peripheral
          stat: Compatibility
          value: 3
          hostile: true
          description: A printer on castors. It has tasted toner, and wants more.
          lines:
            attack: ["{actor} jams, with {target} in it.", "{actor} demands magenta from {target}, with menaces."]
            defeat: ["{target} prints a test page, and dies.", "{target} cannot be found, though it is right there."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} says that this is urgent. It goes offline at once.", open: minion}
              lose: {narrate: "{actor} is added to its list, behind something from last year."}
