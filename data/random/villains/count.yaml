random:
  villains:
    count:
      billing: lord of the undead
      minions: part-time bats
      motive: For six hundred years I have hungered for $stake. Well, it feels like six hundred.
      motives:
        thursday: On Thursdays there is late-night shopping, and people ask why I cannot come. I had run out of curses.
        moon: When it is up, I am expected to be out on the battlements. In this cape? With my chest?
        slowmo: When I leap from a window, it gives people time to see the stepladder.
        framed: You go about at night in black, and it looks so easy. I thought, let THEM try being ordinary.
        master: He was going to pass beyond the veil, and ask for me there. They would have said, who?
        outlines: It was remarked that I show up in mirrors. Now nobody can be sure of anything in a mirror.
        mouse: I must be seen to command the creatures of the night. I started with what I could manage.
        queue: I sent off for a new coffin, and it has to be signed for. I am in no hurry. I get cramp.
        kettle: I never drink... tea. I never drink it. Never. I do not see why I should have to smell it.
        volcano: A pall of ash, to hide the sun for ever! Then I could go to the garden centre like anyone else.
        sea: I cannot cross running water, I told them. And then my sister went and got married in Guernsey.
        marrow: I said that I would drain the fairest maiden in the village. This was the most that I could face.
        goodbye: While the party lasts, it is only a costume. It must never, ever end.
        left: It is the side that they put the stake in. I am taking no chances. I bruise.
      signs:
        - text: There is a black cloak button on the ground, and next to it the end of some garlic bread.
          details:
            button: On the back it says PROPERTY OF PARTY WORLD, KETTERING. RETURN BY MONDAY.
            bread: Somebody has been at it with two very long teeth, and enjoyed it.
        - text: Count Vasily has rested here. He has left a dent in the shape of a coffin, and a tube of sun cream.
          details:
            tube: Factor four, for a deep, even tan. You might ask him about the garlic bread.
      twist: >-
        His teeth skid away across the floor. "It was a fancy dress do," he says, in a Northamptonshire
        accent. "Somebody screamed, and I didn't like to embarrass her. Then they gave me the castle."
        His name is Colin. He has been sleeping in a box for twenty-two years, out of politeness.
      options:
        - label: Go with Colin to take the costume back
          end: >-
            The late fee is sixteen thousand pounds. He pays it like a man putting down two suitcases, and
            walks out into the sun. $mended A card comes from Tenerife. Colin has been mistaken for a
            surgeon, and does not like to say anything.
      scene:
        name: Children of the Night
        rooms: lair
        text: >-
          A lid creaks, and Count Vasily rises, using the handles. "$motive" He spreads his cloak. He has a
          very healthy colour, for a corpse.
        notes: >-
          Let the accent slip further with every hit. Nothing that works on vampires works on him, but he
          feels that he has to pretend, and hurts himself doing it.
        request:
          text: more Gothic
          words: [candle, cape, coffin, stake, mirror, thunder, organ, bat, cobweb, moon, fog, cross]
        hint: >-
          `fight Count`, or hold him to the rules with `try shades Count`, `try coat Count` or `try shoddy
          Count`. You could `ask` him about what he left lying around.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Count Vasily
          stat: Undeadness
          value: 18
          sex: male
          hostile: true
          boss:
            move: The Swoop
            warning: "{actor} climbs on to a chair, and spreads his cape."
            phases:
              - at: 12
                narrate: The Count turns into a mist. He asks you to shut your eyes while he does it.
                attack: social
                move: The Long Stare
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: A widow's peak, with elastic.
          talk: I bid you velcome. Vipe your feet, me duck.
          topics:
            - about: [garlic, bread, button, Kettering, sun cream, cream, tube, costume]
              secret: true
              unless: rumbled
              say: It came with the lasagne. I mean, aargh, it burns. Who have you told?
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} goes for {target}'s neck, and asks first."
              - "{actor} flies at {target}, off a chair."
              - "{actor} fixes {target} with a hypnotic stare, and then a bicycle pump."
              - "{actor} shuts {target}'s fingers in the lid."
            hurt: ["{target} bleeds, and has to look away.", "{target} says a word that is not Transylvanian."]
            defeat: "{target} crumbles to dust, or at any rate throws some."
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} says that it is dawn. He feels obliged to fling himself down some steps.", weaken: 1}
              lose: {narrate: "{actor} is put into a trance, by his account of the A14."}
            - skill: [Trenchcoatness, Pass/Detect Shoddy Goods]
              win: {narrate: "{actor} rubs his cloak. It is nylon, and the spark throws him across the room.", weaken: 1}
              lose: {narrate: "{actor} is out-swirled."}
        minion:
          name: part-time bat
          stat: Flitting
          value: 3
          hostile: true
          description: A student, with two umbrellas.
          lines:
            attack: ["{actor} gets in {target}'s hair, and cannot get out.", "{actor} finds {target} by shouting and running into things."]
            defeat: ["{target} blows inside out.", "{target} has an essay due anyway."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} asks why it is the right way up. It hangs from something, and passes out.", open: minion}
              lose: {narrate: "{actor} is too low for it to hear."}
