npcs:
  plinth:
    name: empty plinth
    stat: Cluelessness
    value: 5
    attack: none
    description: A sticky ring, and a card that says GRAVITY. PLEASE DO NOT TAKE LIGHTLY.
    lines:
      defeat: "{target} cracks, as they all do in the end."
    approaches:
      - skill: [Track/Cover Tracks, See/Hear/Smell, Hide/Spot Hidden, Trenchcoatness]
        win:
          narrate: "{actor} finds a tiny bow tie and a herring. It is not a red one."
          open: plinth
        lose:
          narrate: "{actor} looks through a magnifying glass and discovers an enormous thumb."

  apple:
    name: nervous apple
    stat: Pippiness
    value: 5
    attack: none
    protected: It is a witness, and it bruises easily.
    description: It was about to have its big moment, and it saw everything.
    talk: I never saw nothing. I'm not talking. You can't make me crumble.
    approaches:
      - skill: [Fast-Talk, Sunglassness]
        win:
          narrate: "{actor} starts quietly rolling out some pastry."
          open: apple
        lose:
          narrate: The apple asks for its solicitor, who is a pear.

  bank:
    name: river bank
    stat: Steepness
    value: 5
    attack: none
    description: Twenty feet up and rising, like all banks, at your expense.
    approaches:
      - skill: [Jump, Climb, Trenchcoatness]
        win:
          narrate: "{actor} catches a bulrush and reels the whole thing in."
          open: bank
        lose:
          narrate: "{actor} misses, keeps going, and has to be fetched down with a rake."
      - skill: Sunglassness
        win:
          narrate: "{actor} looks rich. The bank comes down at once."
          open: bank
        lose:
          narrate: The bank has no interest.

  inspector:
    name: ticket inspector
    stat: Punchiness
    value: 6
    sex: male
    description: A woodpecker. He was born for this.
    talk: That's an off-peak face, that is. You can't use that till half nine.
    lines:
      attack: "{actor} makes a neat hole in the corner of {target}."
      defeat: "{target} is cancelled."
    approaches:
      - skill: [Pass/Detect Shoddy Goods, Fast-Talk, Sunglassness]
        win:
          narrate: "{actor} presents a slice of ham. It is valid for the whole party."
          open: inspector
        lose:
          narrate: "{actor} presents a slice of ham. It is yesterday's."

  piranha:
    name: polite piranha
    stat: Peckishness
    value: 4
    hostile: true
    description: It starts with the outside fork and works in, as it will with you.
    lines:
      attack:
        - "{actor} says grace and goes for {target}."
        - "{actor} grinds a little pepper over {target}."
      hurt: "{target} asks to see the manager."
      defeat:
        - "{target} couldn't manage another thing."
        - "{target} leaves, and does not tip."
    approaches:
      - skill: Swim
        win:
          narrate: "{actor} swims rings round it, and pulls them tight."
          weaken: 2
        lose:
          narrate: "{actor} does the crawl, through some parsley, on to a plate."
      - skill: Sunglassness
        win:
          narrate: "{actor} observes that it is using the fish knife. It had never thought."
          weaken: 1
        lose:
          narrate: The piranha sends {actor} back, as too cold.

  sheep:
    name: bandit sheep
    stat: Woolliness
    value: 8
    sex: female
    attack: ranged
    hostile: true
    description: Wanted in five counties, by knitters.
    talk: Nobody count me. I mean it. I need you awake for this.
    lines:
      attack:
        - "{actor} fires both barrels. She has no fingers, and it shows."
        - "{actor} attempts to fleece {target}."
      hurt: "{target} unravels a bit."
      defeat: "{target} is caught in the rain and shrinks to fit a doll."
    approaches:
      - skill: [Run, Ride]
        win:
          narrate: "{actor} dashes at a shut door and swerves. She can't help following."
          weaken: 2
        lose:
          narrate: "{actor} runs out of train."
      - skill: Sunglassness
        win:
          narrate: "{actor} breathes the words \"mint sauce\"."
          weaken: 1
        lose:
          narrate: "{actor} counts her, and nods off."

  bear:
    name: polar bear
    stat: Lostness
    value: 9
    sex: male
    description: He is holding a map, and has been for six years.
    talk: Halt. Sorry. You haven't seen any other bears about, have you? At all?
    lines:
      attack: "{actor} breaks the ice with {target}."
      defeat: "{target} shuts his eyes, covers his nose and can't be found."
    approaches:
      - skill: [Read, Fast-Talk, Sunglassness]
        win:
          narrate: "{actor} gently turns his map the other way up. \"Oh, for-\" He sets off."
          open: bear
        lose:
          narrate: "{actor} helps with the map, and now neither of them can fold it."

  flap:
    name: penguin flap
    stat: Flappiness
    value: 6
    attack: none
    description: Formal dress only.
    approaches:
      - skill: [Sneak, Hide/Spot Hidden, Trenchcoatness]
        win:
          narrate: "{actor} waddles up with both ankles together, and wedges it open."
          open: flap
        lose:
          narrate: "{actor} sticks halfway, and is used for a while as a noticeboard."
      - skill: Sunglassness
        win:
          narrate: "{actor} stays so calm that the flap feels silly for getting in one."
          open: flap
        lose:
          narrate: The flap regrets that {actor} is not wearing a tie.

  waiter:
    name: henchpenguin waiter
    stat: Snootiness
    value: 4
    sex: male
    hostile: true
    description: Impossible to catch the eye of, except like this.
    lines:
      attack:
        - "{actor} recommends the haddock, to the side of the head."
        - "{actor} toboggans at {target} without spilling a drop."
      defeat: "{target} says that this is not his table, and passes out."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} asks for the bill. The waiter is never seen again."
          weaken: 2
        lose:
          narrate: "{actor} mispronounces the wine."

  contraption:
    name: elaborate contraption
    stat: Overengineering
    value: 7
    attack: none
    description: The hamster has a doctorate. The cake does look nice.
    approaches:
      - skill: [Set/Disarm Trap, Identify Dangerous Thing, Trenchcoatness]
        win:
          narrate: "{actor} removes one domino. The machine thinks, and mallets itself."
          open: contraption
        lose:
          narrate: String, candle, boot, hamster, ramp, dominoes. {actor} has time to sigh.
          damage: 1
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} asks the hamster what it is being paid. It walks out."
          open: contraption
        lose:
          narrate: The hamster believes in the project.

  emperor:
    name: Emperor Pengustus IX
    stat: Loftiness
    value: 14
    sex: male
    hostile: true
    unflappable: true
    description: Unflappable, which is the whole of his tragedy.
    talk: I can see the top of your head. It's NOTHING special.
    lines:
      attack:
        - "{actor} swoops on {target}, at walking pace."
        - "{actor} loops the loop by accident and lands on {target}."
        - "{actor} cries \"Caw!\", having read it somewhere, and dives."
        - "{actor} tries hovering, and kicks {target} on every bob."
        - "{actor} migrates at {target}."
        - "{actor} has seen what pigeons do to statues, and lines up {target}."
      hurt:
        - "{target} reports some turbulence."
        - "{target} spins slowly on the spot, furious once per turn."
        - "{target} loses a feather, and has it knighted."
        - "{target} asks the cabin crew to take their seats."
      defeat: "{target} flies into a window. He has never felt more like a bird."
    approaches:
      - skill: [Jump, Climb]
        win:
          narrate: "{actor} gets above him, and mentions it. Then lands on him."
          weaken: 2
        lose:
          narrate: "{actor} sails past and becomes part of the chandelier."
      - skill: [Sleight of Hand, Fast-Talk]
        win:
          narrate: "{actor} gets the lid loose. A dollop of gravity lands on the Emperor."
          weaken: 2
        lose:
          narrate: "{actor} comes away with a herring, and not from a pocket."
      - skill: [Sunglassness, Trenchcoatness]
        win:
          narrate: "{actor} wears black and white better than he does."
          weaken: 1
        lose:
          narrate: The Emperor asks {actor} to take his hat. It is a block of ice, from a height.
          damage: 1

  wingman:
    name: imperial wingman
    stat: Formation
    value: 3
    sex: male
    hostile: true
    description: A penguin in goggles. He has had four hours in the air, all of them today.
    lines:
      attack:
        - "{actor} dives at {target} out of the sun, making the noise himself."
        - "{actor} reports {target} at twelve o'clock, and is early."
        - "{actor} opens the herring bay doors over {target}."
      hurt: "{target} says it's a wizard prang, and asks what that means."
      defeat: "{target} bails out, and hangs there beside himself."

  jar:
    name: jar of gravity
    stat: Gravity
    value: 5
    attack: none
    description: Thick cut. Once opened, keep everything off high shelves.
    approaches:
      - skill: [Pick Up Heavy Thing, Sleight of Hand, Trenchcoatness]
        win:
          narrate: "{actor} runs it under the hot tap and uses a tea towel."
          open: jar
        lose:
          narrate: The lid stays still and {actor} unscrews.

  sadpenguin:
    name: crestfallen penguin
    stat: Wistfulness
    value: 5
    sex: male
    attack: none
    protected: He has had enough. Look at his little feet.
    description: His crest is the only thing that has fallen all day.
    talk: Ostriches don't mind, you know. I wrote to one.
    approaches:
      - skill: [Throw, Fast-Talk, Sunglassness]
        win:
          narrate: "{actor} explains the secret, which is not looking down, and gives him a shove."
          open: sadpenguin
        lose:
          narrate: "{actor} tells him that swimming is a kind of flying. He has heard it."
