random:
  villains:
    stranger:
      billing: a person of no fixed face
      minions: temporal temps
      motive: If you knew what I know about $stake, you would have done the same. In fact, you will.
      motives:
        thursday: Something very embarrassing happens to you on Thursday, at a buffet. I am doing this for both of us.
        moon: One night soon you will look up at it and write a poem. And then you will READ IT OUT.
        slowmo: You are going to split your trousers in mid-air, in front of everyone. It need not take a quarter of an hour.
        framed: It is not a fake. It just has not been taken yet. You are going to LOVE that tombola.
        master: His last words are going to be about you, and they are fair, and you will never get over it.
        outlines: Have you any idea what is going to happen to your outline after Christmas? I have spared you that.
        mouse: On the ninth you open a door, just as the cat is passing with a piano. I still cannot hear B flat.
        queue: When you get to the window, you are going to call the clerk 'Mum'. I cannot let you reach it.
        kettle: You are about to have a cup of tea near a laptop with your whole novel on it.
        volcano: You are going to buy a timeshare in that village. This is the only way out of the contract.
        sea: You have bought some swimming things. I have seen the photographs. It was this or burn every camera.
        marrow: You are going to be asked to guess its weight, and the mayoress will be standing just behind it.
        goodbye: You will say it to someone, warmly, and then both walk off the same way. For a MILE.
        left: There is a turning that you are going to take, saying that you know a short cut. I lost a week.
      signs:
        - text: Somebody has left a note here, saying "Don't bother". The handwriting is dreadful, and rings a bell.
          details:
            note: Whoever it is does their g's just as you do, and cannot spell the same words.
        - text: >-
            The Masked Stranger has been here, and has left half a sandwich. It is your favourite, with the
            bit that you don't like picked out.
          details:
            sandwich: The bite fits. You might ask the Stranger about that handwriting.
      twist: >-
        You pull off the mask, and it is {actor}, with a slightly worse haircut. "I have come back from the
        future," says the Stranger. You ask how far. "A fortnight." You ask if there was not some simpler
        way. "You know what we're like."
      options:
        - label: Promise yourself that you will be careful
          end: >-
            The Stranger looks at you for a long time, knowing exactly what your promises are worth, and
            fades away. $mended You are careful for thirteen days. On the fourteenth, scarlet to the ears,
            you go into a shop and ask if they sell masks.
      scene:
        name: Have We Met?
        rooms: lair
        text: >-
          The Masked Stranger is leaning on the wall, just where you were going to lean. "You are late,"
          says a voice like a recording of somebody you dislike. "$motive"
        notes: >-
          Copy the posture and catchphrases of whoever is winning. The Stranger remembers this fight, so
          only something really stupid comes as a surprise.
        request:
          text: something that nobody could see coming
          words: [sudden, backwards, random, unexpected, surprise, blindfold, sneeze, accident, feint, upside, wrong, instead]
        hint: >-
          `fight Stranger`, or do something out of character with `try shades Stranger`, `try coat
          Stranger` or `try dodge Stranger`. You could `ask` about that note.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: the Masked Stranger
          stat: Hindsight
          value: 18
          hostile: true
          boss:
            move: What Happens Next
            warning: "{actor} winces on your behalf, in advance."
            phases:
              - at: 12
                narrate: '"Ah," says the Stranger. "This is the bit that I was dreading."'
                attack: social
                move: I Told You So
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: About your height, with an irritating way of standing.
          talk: You were about to ask who I am. Then you were going to scratch your neck. There.
          topics:
            - about: [note, handwriting, writing, sandwich, future, me]
              secret: true
              unless: rumbled
              say: That's not right. I never noticed that. I'm not that observant! What happens NOW?
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} hits the place where {target} is about to be."
              - "{actor} goes for the ticklish spot that {target} has never told anyone about."
              - "{actor} uses a move that {target} has been saving."
              - "{actor} kicks {target}, and winces at an old bruise."
            hurt: ["{target} says that it hurt less from the other side.", "{target} had forgotten that one."]
            defeat: "{target} sits down, right on time."
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} resolves to take up the bagpipes. The Stranger clutches both ears.", weaken: 1}
              lose: {narrate: The Stranger mouths along with every word.}
            - skill: [Trenchcoatness, Dodge]
              win: {narrate: "{actor} trips over on purpose. The Stranger develops a limp.", weaken: 1}
              lose: {narrate: "{actor} does the last thing that anyone would expect, as usual."}
        minion:
          name: temporal temp
          stat: Punctuality
          value: 3
          hostile: true
          description: The agency sent them next week.
          lines:
            attack: ["{actor} apologises, lands the punch, and then throws it.", "{actor} clocks in, on {target}."]
            defeat: ["{target} leaves before arriving.", "{target} wants a timesheet signed for last March."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} points out that the temp has not been hired yet. Pop.", open: minion}
              lose: {narrate: The temp has heard this one.}
