npcs:
  oldlady:
    name: old lady
    stat: Handbagness
    value: 7
    sex: female
    fast_talk: 2
    description: >-
      Mrs Pargeter, 94. She uses the car only for church, which is in Monaco.
    talk:
      - Nought to sixty in a jiffy, dear, and sixty to nought in a hedge.
      - I'd never part with it. Not unless someone said something very quickly.
    lines:
      attack: "{actor} swings her handbag. She keeps the spare engine in it."
      defeat: "{target} has a nice sit down, and memorises everyone's faces."
    approaches:
      - skill: [Fast-Talk, Sunglassness]
        modifier: 2
        win:
          narrate: >-
            {actor} explains that the car is overdue at the library. Mortified,
            the old lady hands over the keys and 20p.
          give: car
        lose:
          narrate: >-
            The old lady says "Pardon, dear?" until {actor} has agreed to clear
            her gutters.

  salesman:
    name: Mr Dubious
    stat: Shiftiness
    value: 8
    sex: male
    attack: none
    protected: He would sell you something to do it with, and you know how that would go.
    description: A weasel in a checked suit. Even the checks bounce.
    talk:
      - Never had a customer come back to complain. Never had one come back down.
      - Something to throw, something to shoot with. Keeps you clear of their fists, see?
    approaches:
      - skill: [Pass/Detect Shoddy Goods, Sunglassness]
        win:
          narrate: >-
            {actor} proves that his featherweight pillow is an anvil in a
            pillowcase, and is given it to keep quiet.
          give: anvil
        lose:
          narrate: "{actor} finds nothing wrong, and buys an extended warranty on the warranty."

  mayor:
    name: spotless mayor
    stat: Pomposity
    value: 4
    sex: male
    attack: social
    respawn: 15
    description: A walrus, elected on a promise to stand just there.
    talk:
      - I shall be brief. My remarks fall under nineteen headings.
      - And I say to you, nothing whatever is about to hit me in the f-
    lines:
      attack: "{actor} turns to {target} and says \"Secondly\"."
      hurt: "{target} wipes one eye, then the other, with tremendous dignity."
      defeat: "{target} goes down, and is re-elected by a landslide."

  bush:
    name: suspicious bush
    stat: Shrubbiness
    value: 5
    attack: none
    description: It is wearing brogues.
    talk: Rustle. Rustle, I mean. I didn't say the first one.
    approaches:
      - skill: [Hide/Spot Hidden, Sunglassness]
        win:
          narrate: "{actor} unmasks the bush. Inside is a smaller bush, which pays up in pie."
          give: pie
        lose:
          narrate: "{actor} searches everywhere. The bush holds the torch."

  piano:
    name: dangling piano
    stat: Imminence
    value: 6
    attack: none
    respawn: 20
    description: There is an X on the grass below it, worn bare by optimists.
    approaches:
      - skill: [Dodge, Trenchcoatness]
        win:
          narrate: "{actor} stands on the X, then steps aside to look at a daisy. B flat."
          open: piano
        lose:
          narrate: "{actor} rises from the wreckage with 88 teeth, and they play a scale."
          damage: 1

  pond:
    name: duck pond
    stat: Wetness
    value: 5
    attack: none
    protected: It would only close up again.
    description: Six feet across and two miles deep. The ducks are on stilts.
    approaches:
      - skill: [Swim, Trenchcoatness]
        win:
          narrate: "{actor} dives, and surfaces with a sword from a lady who has boxes of them."
          give: katana
        lose:
          narrate: "{actor} goes down for the third time, holding up fingers to keep count."

  bulldog:
    name: sleeping librarian
    stat: Shushness
    value: 9
    sex: male
    description: A feather rises and falls above his nose. His collar says FINES.
    talk: Zzz. Overdue. Zzz. Limb from limb. Mimimimi.
    lines:
      attack: "{actor} stamps {target} for return in three weeks."
      hurt: "{target} howls, in a whisper."
      defeat: "{target} is shelved under Dogs, Sleeping, Let Lie."
    approaches:
      - skill: [Sneak, Trenchcoatness]
        win:
          narrate: "{actor} crosses the bubble wrap on one toenail and borrows his tea."
          give: tea
        lose:
          narrate: Pop. The librarian folds {actor} into a bookmark without waking up.
          damage: 1

  rulebook:
    name: book of bylaws
    stat: Smallprintness
    value: 6
    attack: none
    protected: It is the only copy, and the town's physics depends on it.
    description: The Laws of Nature (Little Clonking Amendments), in pop-up.
    approaches:
      - skill: [Read, Sunglassness]
        win:
          narrate: >-
            {actor} reads out bylaw 12: "A goose, being chased, is a goose. A
            goose, being outrun, is a laughing stock." Worth remembering.
        lose:
          narrate: "{actor} opens it at Boxing Gloves. It is, as mentioned, a pop-up."

  gallery:
    name: shooting gallery
    stat: Riggedness
    value: 6
    attack: none
    description: A row of tin ducks, one of which has a tin solicitor.
    approaches:
      - skill: [Fire Gun, Trenchcoatness]
        win:
          narrate: "{actor} hits every duck with one cork, which then comes back for a bow."
          give: goldfish
        lose:
          narrate: "{actor} misses. The ducks return fire."

  shy:
    name: shy coconut
    stat: Shyness
    value: 5
    attack: none
    description: It would rather you didn't look.
    approaches:
      - skill: Throw
        win:
          narrate: "{actor} knocks it clean off. It is relieved to be out of the public eye."
          give: goldfish
        lose:
          narrate: "{actor} throws wide. The ball circles the globe. {actor} has just turned round."
      - skill: Sunglassness
        win:
          narrate: "{actor} brings the coconut out of its shell. It is ghastly, but it's happy."
          give: goldfish
        lose:
          narrate: The coconut mumbles that it is washing its hair.

  bull:
    name: mechanical bull
    stat: Bullness
    value: 8
    sex: male
    description: He wanted to go into china.
    talk: Snort, I suppose. Paw the ground. Is this all there is?
    lines:
      attack: "{actor} sighs, checks his watch and charges {target}."
      defeat: "{target} lies down and thinks about retraining."
    approaches:
      - skill: Ride
        win:
          narrate: "{actor} stays on for eight seconds, and really listens. The bull feels better."
        lose:
          narrate: "{actor} is thrown over two hedges and a bandstand."
          move: green
      - skill: Trenchcoatness
        win:
          narrate: "{actor} swirls the coat. The bull goes in, and is not seen for some time."
          open: bull
        lose:
          narrate: "{actor} swirls the coat, but forgets to stop being in it."
          damage: 1

  tunnel:
    name: painted tunnel
    stat: Paintedness
    value: 7
    attack: none
    description: Still wet. It works for anyone who doesn't think about it.
    approaches:
      - skill: [Run, Sunglassness]
        win:
          narrate: "{actor} heads for it without a flicker of doubt. The rock loses its nerve."
          open: tunnel
        lose:
          narrate: "{actor} thinks about it, at the last moment, at forty miles an hour."
          damage: 1

  cliff:
    name: sheer cliff
    stat: Sheerness
    value: 6
    attack: none
    description: A mile high, with one small branch for hanging from.
    approaches:
      - skill: [Climb, Trenchcoatness]
        win:
          narrate: "{actor} climbs to the top, finds a ladder there and lowers it."
          open: cliff
        lose:
          narrate: "{actor} climbs for ages, but it is only the background that is moving."
      - skill: Sunglassness
        win:
          narrate: "{actor} calls its bluff. It is one, and quite a low one."
          open: cliff
        lose:
          narrate: The cliff keeps a straight face.

  footprints:
    name: trail of footprints
    stat: Webbedness
    value: 5
    attack: none
    protected: They are evidence.
    description: Small, webbed, and stamped two inches into solid rock.
    approaches:
      - skill: [Track/Cover Tracks, Trenchcoatness]
        win:
          narrate: "{actor} reads the signs. One goose, strolling. Forty cowboys, not."
        lose:
          narrate: "{actor} follows them up a cactus and down the other side."

  train:
    name: express train
    stat: Punctuality
    value: 9
    blocked_by: Trenchcoatness
    hostile: true
    description: The only train in Britain that always turns up.
    lines:
      attack:
        - "{actor} will shortly be calling at {target}."
        - "{actor} apologises for any flattening this may cause."
      defeat: "{target} is replaced by a bus."
    approaches:
      - skill: [Run, Dodge]
        win:
          narrate: "{actor} skips aside and drops a single leaf on the line."
          weaken: 2
        lose:
          narrate: "{actor} flees straight along the track. Sideways does not come up."

  nest:
    name: anvils' nest
    stat: Broodiness
    value: 6
    attack: none
    protected: They are a protected species. Everything under them is not.
    description: The young ones are just learning to plummet.
    approaches:
      - skill: [Pick Up Heavy Thing, Trenchcoatness]
        win:
          narrate: "{actor} lifts out a plump one. It snuggles down, through several pockets."
          give: anvil
        lose:
          narrate: "{actor} heaves. The anvil stays put, and {actor}'s arms are now nine feet long."

  thinair:
    name: thin air
    stat: Thinness
    value: 6
    attack: none
    protected: You miss, necessarily.
    description: Load-bearing, until noticed.
    approaches:
      - skill: [Jump, Sunglassness]
        win:
          narrate: "{actor} strolls out over nothing, admires a cloud and strolls back."
        lose:
          narrate: "{actor} looks down, waves, and becomes a very small puff of dust."
          damage: 1
          move: desert

  goose:
    name: goose
    stat: Gooseness
    value: 14
    sex: female
    hostile: true
    unflappable: true
    respawn: 120
    description: Not a cartoon goose. Nobody knows how it got on the set.
    talk: Honk.
    lines:
      attack:
        - "{actor} lowers its neck and comes for {target} like a bill."
        - "{actor} happens to {target}."
        - "{actor} honks. It is not a warning. It is a verdict."
      hurt:
        - "{target} will remember that."
        - "{target} loses a feather. Somebody will pay for that feather."
      defeat: "{target} walks off slowly, as though it had won."
    approaches:
      - skill: Run
        win:
          narrate: "{actor} laps the field so fast that the goose is being chased. It is appalled."
          weaken: 2
        lose:
          narrate: "{actor} runs flat out for a mile. The goose is there already."
    triggers:
      - when: stat
        mark: 7
        narrate: The goose opens its wings. It had been doing all that with its face.
      - when: defeat
        narrate: Somebody, very quietly, says boo.
        oneness: 1
