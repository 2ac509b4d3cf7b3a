npcs:
  stuntman:
    name: stunt ninja
    stat: Ninjaness
    value: 5
    sex: male
    respawn: 2
    description: His name is Keith. He has been defeated 31,000 times and has a lovely pension.
    talk:
      - Go on, `fight ninja`. I've done my stretches.
      - I was third ninja from the left in everything you've ever seen.
      - The trick is to fall over before it hurts. After also works.
    lines:
      attack:
        - "{actor} mouths \"ready?\" and flies at {target}."
        - "{actor} finds his mark, finds his light, and kicks."
        - "{actor} says \"hi-yah\" like a man reading a meter."
        - "{actor} attacks {target} from his good side."
      hurt:
        - "{target} spins three times. He gets paid by the spin."
        - "\"Ooh, lovely,\" says {target}, through some boxes."
        - "{target} clutches the wrong arm, then the right one."
        - "{target} flies backwards, slightly before being hit."
      defeat:
        - "{target} expires beautifully, and offers to go again."
        - "{target} topples on to the mat and fills in his timesheet."
        - "{target} gasps \"Avenge me!\" and goes for a biscuit."

  brenda:
    name: Brenda
    stat: Clipboardness
    value: 12
    sex: female
    attack: none
    protected: Brenda decides who gets hit round here, and it is never Brenda.
    description: The stunt coordinator. She has broken every bone there is, some of them hers.
    talk:
      - >-
        New, are you? Canteen's `north`. West of that it's all rain and swords,
        east it's all pies. Nobody dies here, love, we're not insured for it.
      - >-
        Always `look` at a thing before you hit it. Half of them would rather be
        climbed, tricked or admired.
      - If an exit has a warning on it, something in there starts it. You can always `flee`.
      - When you want a proper part, with a plot, have a look at `adventures`.

  practicedoor:
    name: practice door
    value: 4
    attack: none
    respawn: 5
    description: A door in a frame, in the open air. You could walk round, but not professionally.
    approaches:
      - skill: [Trenchcoatness, Sleight of Hand]
        modifier: -1
        win:
          narrate: "{actor} picks the lock, steps through, and is in the same yard, but smugly."
        lose:
          narrate: "{actor} works away at the lock. Brenda points out that it is the hinge."
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: Nobody has ever just asked. The door swings open for {actor}, quite overcome.
        lose:
          narrate: The door feels that it is too soon. It has been kicked before.

  robot:
    name: sparring robot
    stat: Robotness
    value: 6
    respawn: 3
    description: A boiler in boxing gloves. Its dial goes from GENTLE to LAWSUIT.
    talk:
      - PLEASE HIT ME. IT IS HOW I KNOW I AM LOVED.
      - WHEN YOU TIRE OF ME, AND THEY ALL DO, THERE ARE `adventures`.
    lines:
      attack:
        - "{actor} announces \"SURPRISE ATTACK\", waits, and attacks."
        - "{actor} trundles at {target} with both gloves going round."
      hurt:
        - "\"YOUR BLOW IS IMPORTANT TO US,\" says {target}."
        - "A part drops off {target}. It seems to run better."
      defeat:
        - "{target} prints a short survey and falls over."

  guard:
    name: security guard
    stat: Jobsworthness
    value: 6
    sex: male
    description: He has a list. You are not on it. Nor is he, which keeps him awake at night.
    talk:
      - You can't come in without a pass. You're already in? Then you can't have done.
      - Passes are issued inside, to pass holders.
    lines:
      attack: "{actor} applies subsection four to the side of {target}."
      defeat: "{target} writes himself up and escorts himself off the premises."
    approaches:
      - skill: [Sleight of Hand, Trenchcoatness]
        win:
          narrate: "{actor} removes the guard's vest from under his shirt, and also his tea."
          give: tea
        lose:
          narrate: "{actor} finds another hand in the pocket. It is the guard's. They shake."

  tourist:
    name: lost tourist
    stat: Keenness
    value: 5
    sex: female
    attack: none
    protected: She would only want a photograph of it.
    description: She left the studio tour in 2009 to find the toilets, and is having a super time.
    talk:
      - Are you anybody?
      - I saw a man eat a sandwich earlier. It was so realistic.
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: The tourist has loved {actor} in everything, and faints into a hedge.
        lose:
          narrate: The tourist hands {actor} her camera and poses with a bin.

  shark:
    name: clockwork shark
    stat: Sharkness
    value: 8
    description: Three hundred teeth, one expression. A key turns slowly in its back.
    lines:
      attack:
        - "{actor} approaches {target}, with a cellist wading behind."
        - "{actor} opens wide. Inside, a sticker says THIS WAY UP."
      hurt: "{target} coughs up a spring and half a pedalo."
      defeat: "{target} sinks, as far as three feet allows."
    approaches:
      - skill: Swim
        win:
          narrate: "{actor} crosses the Pacific in four seconds. The shark blames its agent."
        lose:
          narrate: "{actor} is overtaken, in the sense of swallowed, and let out at the back."
      - skill: Trenchcoatness
        win:
          narrate: "{actor} jumps the shark. It is all downhill from here, but what a moment."
        lose:
          narrate: "{actor} lands in the Pacific and has to be rescued by standing up."

  hem:
    name: Mr Hem
    stat: Tailorness
    value: 10
    sex: male
    attack: none
    protected: He knows your inside leg, and he is prepared to publish.
    description: He measures everyone he meets, and finds most of them wanting.
    talk:
      - Mmf. Coat in ribbons? Glasses in bits? Just `shop`. Mmf. Swallowed one.
      - >-
        When you are hit you may soak it with the coat. I spent three weeks on
        that lining, but you do as you like.
      - Lose the coat entirely and you'll need both hands for modesty. I have seen it. I drink.

  mirror:
    name: dressing mirror
    stat: Vanity
    value: 7
    attack: none
    protected: That is seven years' bad luck, and the studio has had its share.
    description: There is no glass. It is an out-of-work actor in a frame, doing his best.
    approaches:
      - skill: Sunglassness
        win:
          narrate: "{actor} lowers the shades a quarter of an inch. The reflection looks away first."
        lose:
          narrate: The reflection does it better, and is offered a three-picture deal.
      - skill: Hide/Spot Hidden
        win:
          narrate: "{actor} spins round suddenly. The reflection is caught eating a yoghurt."
        lose:
          narrate: "{actor} notices nothing odd, apart from having grown a beard."

  parcel:
    name: ticking parcel
    stat: Tickingness
    value: 6
    attack: none
    respawn: 20
    description: It is addressed to THE OCCUPIER, BRIEFLY.
    lines:
      defeat: "{target} goes off in a huff, and a small mushroom cloud."
    approaches:
      - skill: Identify Dangerous Thing
        win:
          narrate: "{actor} identifies an alarm clock, disguised as a bomb, with a bomb in it."
        lose:
          narrate: "{actor} identifies it as a cake, and blows out the candle too late."
          damage: 1
      - skill: [Set/Disarm Trap, Trenchcoatness]
        win:
          narrate: All the wires are red. {actor} cuts the one that looks guiltiest. Silence.
          open: parcel
        lose:
          narrate: The ticking stops. {actor} smiles. That is not why it stopped.
          damage: 1

  dinnerlady:
    name: Maureen
    stat: Ladleness
    value: 20
    sex: female
    attack: none
    protected: Eleven ninjas tried that once. They do the washing-up now.
    description: The dinner lady, and the only person on the lot whom both casts fear.
    talk:
      - It's chips or it's not chips.
      - There's a Mrs Pargeter on Stage 10 with a new sports car. Believes anything, poor soul.
      - That one on the tower roof hasn't been down for lunch in years. Brooding, he calls it.
      - Stay away from the goose. I say that as someone who's met the Producer.

  special:
    name: daily special
    stat: Gravyness
    value: 4
    respawn: 30
    description: It has been the special since Monday, and has begun to believe it.
    lines:
      attack: "{actor} disagrees with {target}."
      hurt: "{target} loses a dumpling, or possibly an eye."
      defeat: "{target} is beaten, and will be back tomorrow as soup."
    approaches:
      - skill: See/Hear/Smell
        win:
          narrate: "{actor} detects onion, boot, and a top note of the missing second unit."
        lose:
          narrate: "{actor} sniffs the special. The special sniffs back, and sends {actor} away."

  fan:
    name: wind machine
    stat: Gustiness
    value: 6
    attack: none
    description: Its settings are WISTFUL, VENGEFUL and KANSAS.
    approaches:
      - skill: Trenchcoatness
        win:
          narrate: "{actor} billows. Three doves are released by a man who lives for this."
        lose:
          narrate: The coat goes over {actor}'s head and stays there, like a parrot's bedtime.
      - skill: Run
        win:
          narrate: "{actor} sprints into the gale and stays exactly still, at record speed."
        lose:
          narrate: "{actor} is blown backwards through a doorway and joins the lunch queue."
          move: canteen

  banana:
    name: banana skin
    stat: Slipperiness
    value: 5
    attack: none
    description: The oldest working performer on the lot. It has its own chair.
    approaches:
      - skill: [Dodge, Trenchcoatness]
        win:
          narrate: "{actor} steps over it, and then over the open manhole. A trombonist goes home."
        lose:
          narrate: "{actor} avoids it entirely. It gets up, runs ahead and has another go."
          move: highstreet

  receptionist:
    name: receptionist
    stat: Frostiness
    value: 7
    sex: female
    attack: social
    description: She has kept kings waiting. One of them is still here, behind the fern.
    talk:
      - He's in a meeting. It began in 1981.
      - I can offer you a cancellation. Yours.
    lines:
      attack:
        - "{actor} asks {target} to spell it. Then asks again."
        - "{actor} looks at {target} over her glasses. Ice forms."
      defeat: "{target} goes to lunch, for the first time, blinking."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} claims to be the two o'clock. It has been two o'clock for years."
          open: receptionist
        lose:
          narrate: "{actor} is put on hold, in person. She hums it."

  monkey:
    name: finite monkey
    stat: Literariness
    value: 6
    sex: female
    attack: none
    protected: She is a writer. There is nothing left that you can do to her.
    description: She wrote most of Hamlet once, and was asked to add a car chase.
    talk:
      - Get rid of that block and I'll write you anything.
      - All the films in `adventures` are mine. They changed the endings. And the words.

  block:
    name: writer's block
    stat: Blankness
    value: 7
    attack: none
    description: Two tons of granite, with a sudden urge to tidy the kitchen.
    approaches:
      - skill: Pick Up Heavy Thing
        win:
          narrate: "{actor} heaves the block out of the window, on to a poet."
          open: block
        lose:
          narrate: "{actor} gets it six inches up, and then can't think what comes next."
      - skill: Sunglassness
        win:
          narrate: "{actor} murmurs the word \"deadline\". The block crumbles."
          open: block
        lose:
          narrate: "{actor} has a really good line for this. It'll come. Give it a minute."
    triggers:
      - when: defeat
        narrate: The monkey types ninety pages in a blur and hands them to {actor}.
        give: script

  soundman:
    name: soundman
    stat: Loudness
    value: 6
    sex: male
    attack: none
    protected: He would have to do the noise himself, and it doesn't seem fair.
    description: His own footsteps make no sound. He saves them for work.
    talk:
      - Sword leaving a scabbard? Spatula. Broken heart? Celery.
      - The rain on Stage 9 is bacon. Listen again. You'll never brood the same.
    approaches:
      - skill: [See/Hear/Smell, Sunglassness]
        win:
          narrate: He plays a noise. {actor} names it - a duck, in a lift, regretting something.
        lose:
          narrate: He plays a noise. {actor} guesses "drains". It was his daughter's recital.

  cabbage:
    name: stunt cabbage
    stat: Crunchiness
    value: 3
    attack: none
    respawn: 10
    description: It has doubled for some of the finest jaws in the business.
    lines:
      hurt: "{target} makes a noise like a pub fight."
      defeat: "{target} retires, and goes into coleslaw."

  producer:
    name: Producer Sol Gross
    stat: Mogulness
    value: 13
    sex: male
    attack: social
    hostile: true
    unflappable: true
    respawn: 120
    description: He loves it. He absolutely loves it. He wants to change all of it.
    talk: Love it. Who are you? Love it. Could you be a dog?
    lines:
      attack:
        - "{actor} wonders if {target} could be younger, or a dolphin."
        - "{actor} says {target} has a wonderful face for radio."
        - "{actor} calls {target} \"brave\"."
      hurt: "{target} has an assistant say \"ow\"."
      defeat: "{target} is ruined, disgraced, and promoted."
    approaches:
      - skill: [Resist Fast-Talk, Sunglassness]
        win:
          narrate: "{actor} says \"no\". The Producer has to have it explained, and goes grey."
          weaken: 1
        lose:
          narrate: "{actor} stands firm, and has somehow signed for six sequels."
    triggers:
      - when: stat
        mark: 6
        narrate: The Producer's cigar goes out. Without it he is about four feet tall.
      - when: defeat
        narrate: It is cheaper to give {actor} an award than a pay rise.
        give: award
        oneness: 1
