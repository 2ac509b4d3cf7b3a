npcs:
  beachninja:
    name: holiday ninja
    stat: Ninjaness
    value: 4
    sex: male
    hostile: true
    description: A deadly shadow from the waist up.
    lines:
      attack:
        - "{actor} steals up on {target}. Flip. Flop. Flip. Flop."
        - "{actor} whirls two lollies on a chain."
        - "{actor} flicks {target} with a towel of the Seventh Dan."
      hurt:
        - "{target} is hit right on the sunburn."
        - "{target} springs a leak in one armband."
      defeat:
        - "{target} vanishes in a puff of factor 50."
        - "{target} folds up, like a deckchair, on his own fingers."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} glances at his legs. Just once. It is enough."
          weaken: 1
        lose:
          narrate: "{actor} sneers, but the ninja does look comfortable."

  puddle:
    name: Deep Puddle
    stat: Furtiveness
    value: 7
    sex: female
    attack: none
    protected: She was never here, so you would miss.
    description: A hat, a collar, and between them a pay-and-display ticket.
    talk:
      - He can't stand being told he's wrong. Mention the hurricane.
      - That map of his is only a green sheet. A good coat could have it off the wall.
      - The motorway's quicker. The drains are safer. I'm getting the bus.

  barrier:
    name: parking barrier
    value: 5
    attack: none
    description: It wants 14.60, in coins, and does not give change or quarter.
    approaches:
      - skill: [Trenchcoatness, Jump]
        win:
          narrate: "{actor} limbos under it in slow motion. It rises, in ovation."
          open: barrier
        lose:
          narrate: "{actor} is halfway over when it goes up."
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} tells the barrier it is doing a great job. Validated, it lifts."
          open: barrier
        lose:
          narrate: The barrier suggests that {actor} download the app.

  manhole:
    name: manhole cover
    stat: Lidness
    value: 5
    attack: none
    description: Its steam has been cut off, and it doesn't know what it is for.
    approaches:
      - skill: [Trenchcoatness, Pick Up Heavy Thing]
        win:
          narrate: "{actor} flips it like a coin. Heads."
          open: manhole
        lose:
          narrate: "{actor} heaves and heaves, and is standing on it."
      - skill: Sunglassness
        win:
          narrate: "{actor} blows its cover."
          open: manhole
        lose:
          narrate: It has been walked over by cooler people than {actor}.

  van:
    name: ice-cream van
    stat: Whippiness
    value: 8
    blocked_by: Trenchcoatness
    hostile: true
    description: The cartoon characters on its side are all very slightly wrong.
    lines:
      attack:
        - "{actor} rams {target} at a hundred, and thousands."
        - "{actor} lays down a slick of raspberry sauce."
        - "{actor} goes back to the start of Greensleeves and charges."
      hurt: "{target} drops a semitone."
      defeat: "{target} hits the cones. It is what it would have wanted."
    approaches:
      - skill: [Trenchcoatness, Drive Vehicle]
        win:
          narrate: "{actor} dives through the hatch and selects reverse, and then defrost."
          weaken: 1
        lose:
          narrate: "{actor} reaches the hatch, panics, and asks for a choc ice."
      - skill: Sunglassness
        win:
          narrate: "{actor} is so cool that the van's freezer sees no point in going on."
          weaken: 1
        lose:
          narrate: "{actor} smoulders, with a blob of vanilla on the nose."

  pipe:
    name: wobbly pipe
    stat: Wobbliness
    value: 6
    attack: none
    description: Held up by rust and habit.
    lines:
      defeat: "{target} collapses into a convenient ramp."
    approaches:
      - skill: [Trenchcoatness, Climb, Jump]
        win:
          narrate: "{actor} glides across, and finds the switch for the footbridge."
          open: pipe
        lose:
          narrate: "{actor} slips, and lands with one leg on each side. A bell tolls."
      - skill: Sunglassness
        win:
          narrate: "{actor} tells it to pull itself together. The pipe straightens up."
          open: pipe
        lose:
          narrate: The pipe makes a long, rude noise, and lets {actor} take the blame.

  alligator:
    name: dry alligator
    stat: Flakiness
    value: 8
    sex: male
    description: Flushed away as a baby, he made something of himself. Now he is turning into luggage.
    talk:
      - Look at my elbows. Look at them.
      - Somebody tried to put their keys in me this morning.
    lines:
      attack: "{actor} snaps at {target}, and apologises. It's the heat."
      defeat: "{target} says \"See you later\", which is not his line."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} swears that it will be clammy again. His tears are almost genuine."
          open: alligator
        lose:
          narrate: "{actor} calls him a crocodile. There is a silence."

  sunlamp:
    name: sun lamp
    stat: Laserness
    value: 6
    attack: ranged
    blocked_by: Sunglassness
    hostile: true
    description: A military laser, retrained for the leisure sector.
    lines:
      attack:
        - "{actor} tries to give {target} a healthy glow."
        - "{actor} turns itself up from BRONZE to BACON."
      hurt: "{target} fizzes, and tans a pot plant."
      defeat: "{target} sets, rather beautifully."
    approaches:
      - skill: [Sunglassness, Set/Disarm Trap]
        win:
          narrate: "{actor} bounces the beam straight back. The lamp peels."
          weaken: 1
        lose:
          narrate: "{actor} is left with a pale patch the shape of a bad idea."

  liftdoors:
    name: pair of lift doors
    stat: Doorness
    value: 6
    attack: none
    description: The button is already lit. Pressing it again is sure to help.
    approaches:
      - skill: [Trenchcoatness, Sleight of Hand]
        win:
          narrate: "{actor} presses the button several more times, quite fast. It does help."
          open: liftdoors
        lose:
          narrate: The doors open, let {actor} get a nose in, and close.
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} announces a preference for the stairs. The doors fly open."
          open: liftdoors
        lose:
          narrate: The lift goes past. There seems to be a party in it.

  graham:
    name: Graham from Payroll
    stat: Chattiness
    value: 7
    sex: male
    attack: social
    hostile: true
    description: He has just had his patio done, and he has the photographs with him.
    talk: Working hard, or hardly working?
    lines:
      attack:
        - "{actor} asks if {target} is off to a fancy dress."
        - "{actor} tells {target} to cheer up, it might never happen."
        - "{actor} asks which way {target} came, and knows a better one."
      hurt: "{target} says somebody got out of bed the wrong side."
      defeat: "{target} says \"Well, this is me\", and it isn't even his floor."
    approaches:
      - skill: [Sunglassness, Resist Fast-Talk]
        win:
          narrate: "{actor} lets the silence go on for eleven floors."
          weaken: 1
        lose:
          narrate: "{actor} says \"Mustn't grumble\", and dies a little."

  weatherman:
    name: Weatherman Clement Fine
    stat: Forecastness
    value: 15
    sex: male
    hostile: true
    unflappable: true
    description: A mild man, becoming violent later.
    talk: Tonight will be dry, with scattered heroes.
    lines:
      attack:
        - "{actor} forecasts heavy blows, spreading to {target}."
        - "{actor} swings an isobar."
        - "{actor} gives {target} an 80 per cent chance of pointer."
        - "{actor} applies an area of extremely high pressure."
        - "{actor} issues an amber warning, just after hitting {target}."
        - "{actor} gusts to ninety in {target}'s exposed areas."
        - "{actor} advises {target} against all but essential standing up."
      hurt:
        - "{target} did not see that coming, and said so on air."
        - "{target} becomes unsettled."
        - "{target} is downgraded to a tropical storm."
        - "{target} has a few wobbly spells, mainly in the south."
      defeat: "{target} sinks into a deep depression, and drifts off towards Norway."
    approaches:
      - skill: Sunglassness
        win:
          narrate: "{actor} brings up the time he said there wouldn't be a hurricane."
          weaken: 1
        lose:
          narrate: "{actor} says it looks like rain. He has charts, and one of them is hail."
          damage: 1
      - skill: Trenchcoatness
        win:
          narrate: "{actor} whips the green sheet over him. Most of him becomes Wales."
          weaken: 1
        lose:
          narrate: "{actor} gets tangled in the map, just where the lightning is."
          damage: 1
      - skill: [Identify Dangerous Thing, Pass/Detect Shoddy Goods, Resist Fast-Talk]
        win:
          narrate: "{actor} notices that his pointer is a lightning rod, and stands well back."
          weaken: 2
        lose:
          narrate: "{actor} believes him, and goes to get the washing in."

  coldsnap:
    name: cold snap
    stat: Nippiness
    value: 3
    hostile: true
    description: A blue line with teeth on. It has come from Siberia and wants you to know it.
    lines:
      attack:
        - "{actor} nips {target}, in the air."
        - "{actor} finds the gap between {target}'s sock and trouser."
        - "{actor} turns {target} treacherous in places."
      hurt: "{target} is gritted."
      defeat: "{target} turns out nice again."

  warmfront:
    name: warm front
    stat: Mugginess
    value: 3
    blocked_by: Trenchcoatness
    hostile: true
    description: A red line with bumps on. It has no back.
    lines:
      attack: "{actor} gets right inside {target}'s collar."
      defeat: "{target} clears by teatime."
    approaches:
      - skill: Sunglassness
        win:
          narrate: "{actor} gives it the cold shoulder."
          open: warmfront
        lose:
          narrate: "{actor} steams up."

  stopcock:
    name: sky stopcock
    stat: Stiffness
    value: 5
    attack: none
    description: It was last turned by somebody's dad, so good luck.
    approaches:
      - skill: [Trenchcoatness, Pick Up Heavy Thing, Set/Disarm Trap]
        win:
          narrate: "{actor} gets a grip with a corner of sleeve. The sky clanks."
          open: stopcock
        lose:
          narrate: "{actor} strains mightily, clockwise. It gets a bit sunnier."
      - skill: Sunglassness
        win:
          narrate: "{actor} turns it on."
          open: stopcock
        lose:
          narrate: "{actor} claims to have loosened it for the next person."

  deckchair:
    name: tempting deckchair
    stat: Stripiness
    value: 4
    attack: none
    protected: You couldn't. Look at it. It has a little pillow.
    description: It is exactly your size.
    talk: >-
      Go on. Nobody would know. Just `wow deckchair`, or `try ride deckchair`, and
      let it be summer.
    approaches:
      - skill: [Sunglassness, Ride]
        win:
          narrate: "{actor} discovers, at last, what sunglasses are for."
          open: deckchair
        lose:
          narrate: "{actor} puts it up wrong, and is eaten to the waist."
