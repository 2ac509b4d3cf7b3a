npcs:
  bailiff:
    name: burly bailiff
    stat: Repossessiveness
    value: 4
    sex: male
    hostile: true
    description: He has a pencil behind his ear. It is yours.
    lines:
      attack:
        - "{actor} tries to get {target} round a corner. Left a bit."
        - "{actor} values {target} at four pounds, with a mallet."
      hurt: "{target} sucks his teeth and says that'll be extra."
      defeat:
        - "{target} is carried out by the next shift, as fixtures."
        - "{target} does his back, and goes off on full pay."
    approaches:
      - skill: [Pass/Detect Shoddy Goods, Sunglassness]
        win:
          narrate: "{actor} points out that the floor is an antique. He takes the bit he is on."
          weaken: 1
        lose:
          narrate: "{actor} is given a sticker that says LOT 41, SOME WEAR."

  vending:
    name: vending machine
    stat: Vendingness
    value: 8
    attack: ranged
    hostile: true
    description: It offers tea, coffee and soup, through the one nozzle, at the same time.
    talk: HELLO LOVE. IT IS CHIPS OR IT IS NOT CHIPS. IT IS NOT CHIPS.
    lines:
      attack:
        - "{actor} dispenses a can at {target}, from across the room."
        - "{actor} fires the soup, and then the cup."
      hurt: "{target} rocks. A bag of crisps very nearly falls."
      defeat: "{target} finally gives change."
    approaches:
      - skill: [Pick Up Heavy Thing, Set/Disarm Trap]
        win:
          narrate: "{actor} does exactly what the little man on the warning sticker is doing."
          weaken: 2
        lose:
          narrate: "{actor} finds out what happens to the little man on the warning sticker."
      - skill: [Trenchcoatness, Sunglassness]
        win:
          narrate: "{actor} feeds it a slightly creased fiver. In, out, in, out. It smokes."
          weaken: 1
        lose:
          narrate: "{actor} presses B6 and is charged for looking."

  tape:
    name: tangle of red tape
    stat: Procedure
    value: 6
    attack: none
    description: To cut it you need a form, which is behind it.
    approaches:
      - skill: [Read, Sunglassness]
        win:
          narrate: "{actor} asks to see its permit. The tape hasn't one, and slinks off."
          open: tape
        lose:
          narrate: "{actor} fills in the box marked FOR OFFICE USE. A siren starts."

  chute:
    name: rubbish chute
    stat: Narrowness
    value: 6
    attack: none
    description: It takes only things that add nothing to the story.
    approaches:
      - skill: [Trenchcoatness, Sunglassness, Jump, Climb]
        win:
          narrate: "{actor} poses at length for no reason. The chute opens hungrily."
          open: chute
        lose:
          narrate: "{actor} is spat out as essential to the plot, and is quietly pleased."

  viewer:
    name: average viewer
    stat: Averageness
    value: 4
    attack: social
    hostile: true
    description: Aged 18 to 65, with 1.7 children, who are here too.
    talk: I liked the dog. Was there not a dog? I'd have liked a dog.
    lines:
      attack:
        - "{actor} didn't find {target} relatable."
        - "{actor} asks which one {target} is, again."
        - "{actor} preferred {target} in the book."
      hurt: "{target} somewhat disagrees."
      defeat: "{target} ticks Don't Know and lies down."
    approaches:
      - skill: [Sunglassness, Resist Fast-Talk]
        win:
          narrate: "{actor} hints that there will be a dog later."
          weaken: 1
        lose:
          narrate: "{actor} explains the themes. Somebody starts a bag of crisps."

  scissors:
    name: pair of scissors
    stat: Snippiness
    value: 8
    hostile: true
    description: Nine feet tall. It believes there is a good ninety-second film in you.
    lines:
      attack:
        - "{actor} tries to take ten minutes off {target}."
        - "{actor} cuts straight to {target}."
      hurt: "{target} lets out a terrible scr"
      defeat: "{target} is used on wallpaper, and is never the same."
    approaches:
      - skill: Throw
        win:
          narrate: "{actor} counts to three and throws rock."
          weaken: 2
        lose:
          narrate: "{actor} counts to three and, under pressure, throws paper."
      - skill: [Sunglassness, Trenchcoatness]
        win:
          narrate: "{actor} does it all in one long take. The scissors can't find a way in."
          weaken: 1
        lose:
          narrate: "{actor} begins a magnificent"

  solicitor:
    name: studio solicitor
    stat: Notwithstandingness
    value: 8
    sex: male
    attack: social
    description: He casts no shadow, on advice.
    talk:
      - Good morning. That will be ninety pounds.
      - I can neither confirm nor deny that there is a loophole, just behind my left leg.
    lines:
      attack:
        - "{actor} serves {target} with a writ, overarm."
        - "{actor} says something to {target} in Latin, about their mother."
      hurt: "{target} says \"Ow\", without prejudice."
      defeat: "{target} settles, out of court and on to the carpet."
    approaches:
      - skill: [Read, Fast-Talk, Sunglassness]
        win:
          narrate: "{actor} shows that, under clause 9, he is trespassing. He sues himself, and wins."
          open: solicitor
        lose:
          narrate: "{actor} argues brilliantly, and is now the property of the studio on Wednesdays."
      - skill: [Trenchcoatness, Sneak]
        win:
          narrate: "{actor} finds a loophole and holds it open for the others."
          open: solicitor
        lose:
          narrate: "{actor} is caught on a technicality, by the trousers."

  counter:
    name: bean counter
    stat: Pedantry
    value: 3
    sex: female
    hostile: true
    description: She had got to 4,000,312 when you came in and said something.
    lines:
      attack:
        - "{actor} swings an abacus, and {target} does not add up."
        - "{actor} files {target} under Ow."
        - "{actor} takes {target} away from the number she first thought of."
      hurt: "{target} spills the beans."
      defeat: "{target} is down for the count, and corrects the referee."

  auditor:
    name: Auditor Nil
    stat: Austerity
    value: 14
    sex: male
    hostile: true
    unflappable: true
    description: He had an imagination once, and claimed it back.
    talk: Have you a receipt for that remark?
    lines:
      attack:
        - "{actor} draws a red line through {target}."
        - "{actor} depreciates {target} over five years, all at once."
        - "{actor} carries the one, and brings it down on {target}."
        - "{actor} makes a deduction from {target}'s shins."
        - "{actor} freezes {target}'s assets. It is very uncomfortable."
        - "{actor} brings {target} forward from the previous year."
        - "{actor} makes a double entry in {target}."
      hurt:
        - "{target} enters that under Sundries."
        - "{target} goes slightly into the red."
        - "{target} asks for that in writing, and gets it in the ear."
        - "{target} is out by a penny, and has to sit down."
      defeat: "{target} loses his balance."
    approaches:
      - skill: [Trenchcoatness, Sunglassness]
        win:
          narrate: "{actor} turns round in slow motion, at nine thousand pounds a second."
          weaken: 1
        lose:
          narrate: "{actor} calls for doves, and gets a drawing of a dove, and a paper cut."
          damage: 1
      - skill: [Pass/Detect Shoddy Goods, Fast-Talk]
        win:
          narrate: "{actor} submits a receipt for \"stuff\", in crayon. He clutches his chest."
          weaken: 2
        lose:
          narrate: "{actor} tries a fiddle. He confiscates it, and the bow."
      - skill: [Pick Up Heavy Thing, Jump]
        win:
          narrate: "{actor} brings the overheads down on him."
          weaken: 2
        lose:
          narrate: "{actor} is crushed by the cost of living."
