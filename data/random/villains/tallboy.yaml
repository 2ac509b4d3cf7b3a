random:
  villains:
    tallboy:
      billing: the tallest criminal in England
      minions: stooping footmen
      motive: We have always wanted $stake. I have. I have always wanted it, all three times that I voted.
      motives:
        thursday: Thursday is when the coat goes to the cleaner's. You cannot imagine what that is like for us. Me.
        moon: Every night I hit my head on it. Every night! And my legs never warn me.
        slowmo: In slow motion, people have time to notice that my knees set off before I do.
        framed: They called you the most mysterious coat in the city. Yours! There is only ONE of you in it!
        master: He saw me on a bus, and bowed three times. A man like that must not be allowed last words.
        outlines: People kept looking at my outline, and counting the elbows. Now nobody has one. Fair's fair.
        mouse: I cannot abide to see a small animal chased. It is nothing personal. It goes right through me.
        queue: Six hours we queued, and they said one stamp per customer. ONE. Between the whole of me.
        kettle: Tea for one, they say, and bring one cup. Have you any idea of the ill feeling lower down?
        volcano: It is the only thing in the county taller than I am, and it did it all by itself. Show-off.
        sea: Every summer it is 'Take your coat off, my lord, come for a paddle'. Well, now there is no paddle.
        marrow: Nineteen stone, and all in one piece. It is just flaunting it.
        goodbye: My legs have been talking about leaving. Let us see them do it now.
        left: There was a faction in my trousers that kept wanting to go that way. This has restored unity.
      signs:
        - text: Somebody has dropped a lunch bill here, for one diner. It lists three children's portions.
          details:
            bill: Rabbit, rabbit and rabbit. It has been split three ways, with some bitterness.
        - text: Lord Tallboy's footprints pass this way. Halfway along, they stop and have a fight.
          details:
            footprints: There is a tuft of fur in one. When you meet him, you might ask about lunch.
      twist: >-
        A button goes, and then the rest. Lord Tallboy comes apart into three ferrets. "We only did it to
        get into a film," says the top one. "Then somebody gave us a peerage." The bottom one has not seen
        daylight for six years, and asks who won the election.
      options:
        - label: Make the ferrets take turns on top
          end: >-
            You draw up a rota. The bottom ferret, given the hat, turns out to be a statesman of rare
            vision, and undoes the whole business in an afternoon. $mended The ferret is now Foreign Secretary
            on Mondays, Wednesdays and alternate weekends.
      scene:
        name: His Lordship
        rooms: lair
        text: >-
          Lord Tallboy ducks in under a beam, nine feet of overcoat, swaying. "Why?" he says. "$motive"
          His stomach tells him to get on with it.
        notes: >-
          Play him as a committee. Anything aimed at the middle of the coat works well, and asking him
          about lunch starts a civil war.
        request:
          text: somebody to aim low
          words: [knee, ankle, shin, trip, button, belt, duck, crouch, under, sweep, boot, low]
        hint: >-
          `fight Tallboy`, or go for the buttons with `try coat Tallboy`, `try sleight Tallboy` or `try
          climb Tallboy`. That bill was odd, and you can `ask` him about things.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Lord Tallboy
          stat: Altitude
          value: 18
          sex: male
          hostile: true
          boss:
            move: Timber
            warning: "{actor} begins to lean, from the top."
            phases:
              - at: 12
                narrate: "Lord Tallboy's top half advances. The rest has had enough."
                attack: social
                move: Looking Down on Everyone
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: A very small face, a long way up. He bends in two places.
          talk: I am an ordinary tall man, and so say all of me.
          topics:
            - about: [lunch, bill, rabbit, portions, footprints, fur, ferrets, ferret]
              secret: true
              unless: rumbled
              say: I only had a starter. YOU had the pudding. Who said that? Ow! Get off my head!
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} punches {target}, from the knee."
              - "{actor} topples on to {target}, in instalments."
              - "{actor} shakes hands, while his waistcoat bites {target}."
              - "{actor} takes a vote, and kicks {target} by two to one."
            hurt:
              - "{target} says that it did not hurt. His belt says that it did."
              - "{target} is briefly six feet tall and rather wide."
            defeat: "{target} sways, and calls for order."
          approaches:
            - skill: [Trenchcoatness, Sleight of Hand, Climb]
              win: {narrate: "{actor} undoes the fourth button. Something does it up again, and sobs.", weaken: 1}
              lose: {narrate: "{actor} puts a hand in his pocket, and it is counted and returned."}
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} asks which of him is in charge. There is a scuffle.", weaken: 1}
              lose: {narrate: "{actor} looks him in the eye, and gets a crick."}
        minion:
          name: stooping footman
          stat: Deference
          value: 3
          sex: male
          hostile: true
          description: He is paid to make his master look even taller.
          lines:
            attack: ["{actor} announces {target}, and then hits them with the tray.", "{actor} bows, hard, on to {target}'s nose."]
            defeat: ["{target} withdraws backwards, through a hedge.", "{target} asks if that will be all, and it is."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} hands him a hat. He has to go and put it somewhere.", open: minion}
              lose: {narrate: The footman regrets that he is not at home.}
