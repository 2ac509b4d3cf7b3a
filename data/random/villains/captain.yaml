random:
  villains:
    captain:
      billing: the scourge of the seven seas
      minions: bone-dry pirates
      motive: I takes what I likes, and I liked $stake, on account of it being well inland.
      motives:
        thursday: We sails on Thursday, I told the lads. Swore it on me mother. Well, now, what a shame.
        moon: No moon, no tide. No tide, and a man can't sail, however much he might be longing to.
        slowmo: It makes everything go up and down so gentle, like a long, slow, oily... give me a moment.
        framed: The papers was about to do a piece on me voyages. I had to give 'em something bigger.
        master: He taught me too, ye know. Widths. He was going to tell everybody how far I got.
        outlines: Rope, me hearties! A ship needs miles of it. It'll take years to sort. We can't possibly go till then.
        mouse: A ship can't sail without a cat, and that's the only cat I'll have, and look, he's too upset.
        queue: The lads have gone to get me passport. With any luck they'll be some time.
        kettle: Have ye ever looked in one when it's boiling? All heaving about? It oughtn't to be allowed in a house.
        volcano: Lava, lads! It runs into the sea and makes more LAND. I calls that a start.
        sea: I've conquered it, haven't I? Now we can walk to Jamaica like gentlemen.
        marrow: Scurvy! I'll not put out without five thousand jars of chutney, and they needs ten years to mature.
        goodbye: Ye can't leave port without somebody waves ye off. It's the law of the sea. Me hands are tied.
        left: No left, no port. No port, nothing to sail out of. I've been over it with a solicitor.
      signs:
        - text: The marks of a wooden leg cross the ground here. They go a very long way round a small puddle.
          details:
            puddle: It is half an inch deep. Somebody has put a little flag beside it, saying HERE BE MONSTERS.
        - text: Captain Blacktide has dropped something orange and inflatable, with a skull and crossbones on it.
          details:
            armband: Ages forty to sixty. You might ask him about that puddle.
      twist: >-
        His coat falls open on a rubber ring. "I've never been," he whispers. "I went on the boating lake
        once, and was sick on a swan. I only came in to do the accounts, and then I lost the leg in a
        filing cabinet, and people assumed." The parrot nods. It is from Dudley.
      options:
        - label: Take the Captain for a swimming lesson
          end: >-
            It takes all winter, in the shallow end, with you walking backwards. In April he does a width,
            and gives up crime on the spot. $mended The Captain has had the badge sewn on his flag, and ships that
            see it surrender out of sheer emotion.
      scene:
        name: All Hands
        rooms: lair
        text: >-
          Captain Blacktide stumps forward with a cutlass in his teeth, and takes it out. "$motive" He has
          the whitest, softest hands that you ever saw.
        notes: >-
          He has all the words and gets them slightly wrong. Anything that sways, slops or smells of
          diesel turns him green.
        request:
          text: some swashbuckling
          words: [swing, rope, chandelier, cutlass, plank, rigging, parry, mast, sail, cannon, barrel, leap]
        hint: >-
          `fight Captain`, or sway about with `try coat Captain`, `try shades Captain` or `try swim
          Captain`. You could `ask` him why he went round that puddle.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Captain Blacktide
          stat: Saltiness
          value: 18
          sex: male
          hostile: true
          boss:
            move: The Broadside
            warning: "{actor} asks which side is the broad one."
            phases:
              - at: 12
                narrate: '"Splice the... big pole!" roars the Captain. "Everybody to the pointed end!"'
                attack: social
                move: All Forty Verses
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: A beard like a hedge fire, and a tattoo of a bungalow.
          talk: I've been round the Horn, I have. And the other one. The Trumpet.
          topics:
            - about: [puddle, armband, armbands, water, swimming, ship]
              secret: true
              unless: rumbled
              say: It was MOVING. There was a ripple. Oh, don't, I can see it now. Somebody hold me hat.
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} makes {target} walk a plank. It is lying on the floor, but has a nail in it."
              - "{actor} swashes {target}, and then buckles."
              - "{actor} keelhauls {target} under a table."
              - "{actor} fires the parrot at {target}."
            hurt: ["{target} is holed below the waistline.", "{target} has his timbers shivered, and does not care for it."]
            defeat: "{target} goes down with all hands, both of them."
          approaches:
            - skill: [Trenchcoatness, Swim]
              win: {narrate: "{actor} rises and falls, gently, rises and falls. The Captain goes the colour of a pea.", weaken: 1}
              lose: {narrate: "{actor} does an impression of a wave. He waves back."}
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} describes a fried breakfast on the night ferry.", weaken: 1}
              lose: {narrate: "{actor} is out-stared by the eye patch."}
        minion:
          name: bone-dry pirate
          stat: Arr
          value: 3
          sex: male
          hostile: true
          description: He signed on eight years ago, and is beginning to wonder when they are going.
          lines:
            attack: ["{actor} boards {target}.", "{actor} swings in on a rope, which he has had to bring with him."]
            defeat: ["{target} is marooned on a traffic island.", "{target} breaks into pieces, of eight."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} chalks an X some way off. He goes to get a spade.", open: minion}
              lose: {narrate: "{actor} asks for a parley, and is given parsley."}
