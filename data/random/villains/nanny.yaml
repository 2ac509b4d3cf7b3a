random:
  villains:
    nanny:
      billing: the terror of three generations
      minions: well-scrubbed thugs
      motive: You can have $stake back when you have learned to play with it nicely.
      motives:
        thursday: I said that if there was any more silliness there would be no Thursday. Did you think that I was joking?
        moon: It is long past your bedtime, and I said lights OUT.
        slowmo: Dawdling, I call it. You can fall off a building properly or not at all.
        framed: I only gave them a picture of how you OUGHT to look. You have such a nice smile when you try.
        master: Dying, indeed. He is overtired and showing off. A week of prunes will see to that.
        outlines: If you cannot keep inside the lines, you shall not have any.
        mouse: Running in the house, with scissors, for eighty-one years. I said that it would end in tears.
        queue: Nobody is going first until you can ALL be sensible.
        kettle: Hot! Burny! Somebody has to keep an eye on them.
        volcano: Nine hundred years in bed, on a lovely day like this. He will get up and have a run about.
        sea: You had all been in quite long enough. Look at your fingers.
        marrow: Somebody once left their marrow on the side of the plate. I said that it would come back at every meal.
        goodbye: Nobody leaves until they have said thank you for having me. I can wait.
        left: We do not use that hand. I have told you until I am blue.
      signs:
        - text: A very small mitten is lying here, on a string. It gives you an odd, sinking feeling.
          details:
            mitten: The name tape is worn away, except for the first letter. Lots of names begin with that.
        - text: >-
            Nanny Grimsoap has passed this way, and dropped a birthday card. It is for a child of six, and
            has been carried about for a long time.
          details:
            card: '"I enclose a postal order. Do write." You might ask her about the mitten.'
      twist: >-
        Her bag bursts, and it is full of photographs of {actor}, on a rug. "Five years I wiped that
        nose," she says. "I sent a postal order. And did I get a letter? But commit one little outrage, and
        you're round in an afternoon." She is your nanny. You had thought that she was taller.
      options:
        - label: Sit down and write the thank-you letter
          end: >-
            It takes four goes, because of blots. She reads it twice, says that your spelling has not
            improved, and has to see to something in her eye. $mended You go to Nanny's for tea every other Sunday
            now. If you are ever late, a small country disappears.
      scene:
        name: Somebody Is Overtired
        rooms: lair
        text: >-
          There is a squeak of sensible shoes. Nanny Grimsoap looks you over, and spits on a handkerchief.
          "$motive" You find that you are standing up straight.
        notes: >-
          Use the characters' full names. She knows things about them that she should not, such as what
          they called their blankets. Good manners get under her guard.
        request:
          text: some really bad behaviour
          words: [tantrum, stamp, scream, mud, jam, tongue, sulk, rude, burp, crayon, bounce, puddle]
        hint: >-
          `fight Nanny`, or be suspiciously good with `try shades Nanny`, `fasttalk Nanny` or `try hide
          Nanny`. You might `ask` her about what she dropped.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Nanny Grimsoap
          stat: Firmness
          value: 18
          sex: female
          hostile: true
          boss:
            move: Bath Night
            warning: "{actor} rolls up her sleeves, and tests the water with an elbow."
            phases:
              - at: 12
                narrate: "Nanny is going to count to three. She has never had to reach it, and nobody knows what is there."
                attack: social
                move: The Look
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: Five feet tall, and starched right through. She is not cross, she is disappointed.
          talk: '''She'' is the cat''s mother. And take that sword out of your mouth.'
          topics:
            - about: [mitten, mittens, card, birthday, postal order, letter]
              secret: true
              unless: rumbled
              say: You found it. You were always losing that one. Oh, bother, now Nanny's glasses have steamed up.
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} comes at {target} with a spoon. Here is the aeroplane."
              - "{actor} gets a flannel right into {target}'s ear, and out of the other."
              - "{actor} tucks {target} in, until something cracks."
              - "{actor} brushes {target}'s hair, as if it had done something."
            hurt: ["{target} says that we do not hit.", "{target} kisses it better, and it is."]
            defeat: "{target} thinks that she will just rest her eyes."
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} says please. It goes through her like a harpoon.", weaken: 1}
              lose: {narrate: "{actor} is asked to repeat that, so that everybody can enjoy it."}
            - skill: [Trenchcoatness, Hide/Spot Hidden]
              win: {narrate: "{actor} goes very quiet in another part of the room. She is sick with dread.", weaken: 1}
              lose: {narrate: "{actor} is found to have no vest on."}
        minion:
          name: well-scrubbed thug
          stat: Shininess
          value: 3
          sex: male
          hostile: true
          description: Eighteen stone, with a side parting. He has been before he came out.
          lines:
            attack: ["{actor} asks if he may get down, and does, on {target}.", "{actor} shares his cosh nicely with {target}."]
            defeat: ["{target} goes down for his nap.", "{target} is telling."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} notices a grass stain on his knee. He flees the country.", open: minion}
              lose: {narrate: He is not allowed to talk to strangers.}
