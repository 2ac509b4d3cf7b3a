npcs:
  noodleman:
    name: noodle seller
    stat: Brothness
    value: 7
    sex: male
    attack: none
    protected: His stall is wrecked in every other scene. Let him have this one.
    description: Wise, ancient and inscrutable, it says in the script. He is 34 and from Leeds.
    talk:
      - The river does not ask the way to the sea. But ninjas are north and the tower's west.
      - A laser goes for the eyes and a truck goes for the coat. That's not a proverb, it's advice.
      - There is no spoon. We've got forks.

  detective:
    name: damp detective
    stat: Grittiness
    value: 6
    sex: female
    description: She is one day from retirement and has been for years. Her hat has a gutter.
    talk:
      - The stranger wanted to talk. They always do. I said this out loud, and regretted it.
      - The city was like a simile. It went on too long and didn't really work.
    lines:
      attack: "\"I swung,\" says {actor}, swinging."
      hurt: "\"It hurt,\" {target} notes, \"like a thing that hurts.\""
      defeat: "\"Everything went black,\" says {target}. \"Blacker.\""
    approaches:
      - skill: [Track/Cover Tracks, Sunglassness]
        win:
          narrate: >-
            {actor} points out that the wet footprints she has followed for six
            years go round the block and end at her shoes. She makes the arrest.
          open: detective
        lose:
          narrate: "{actor} offers a theory, and is added to the wall with a bit of red string."

  assistant:
    name: sales assistant
    stat: Aloofness
    value: 8
    sex: rarely
    attack: none
    protected: You can't find them against the stock.
    description: A pair of cheekbones, floating in the gloom.
    talk:
      - We had a navy one in once. We had to close for a week.
      - Sunglasses at night? As opposed to when?
    approaches:
      - skill: Pass/Detect Shoddy Goods
        win:
          narrate: "{actor} holds a coat to the light. It is very, very dark blue. There are screams."
        lose:
          narrate: "{actor} admires a superb coat, which turns out to be the cupboard under the stairs."
      - skill: Sunglassness
        win:
          narrate: The assistant gives {actor} a nod. It is the first since the shop opened.
        lose:
          narrate: The assistant asks whether {actor} is shopping for a grandchild.

  alleyninja:
    name: agency ninja
    stat: Ninjaness
    value: 4
    sex: male
    hostile: true
    respawn: 90
    description: A master of the unseen arts, on a zero-hours contract. The lanyard rather spoils it.
    lines:
      attack:
        - "{actor} waits his turn, as per the rota, and attacks {target}."
        - "{actor} does nine backflips and arrives too dizzy to aim."
        - "{actor} drops on {target} from a fire escape, with a form."
      hurt:
        - "{target} goes into the boxes. That is what they are for."
        - "{target} screams silently, as trained."
      defeat:
        - "{target} throws a smoke bomb and is seen walking to the bus."
        - "{target} turns into a log. The log also looks fed up."

  padlock:
    name: enormous padlock
    stat: Lockness
    value: 6
    attack: none
    description: A monster. There have been several blurry photographs.
    approaches:
      - skill: [Trenchcoatness, Sleight of Hand]
        win:
          narrate: "{actor} reaches into the keyhole, up to the elbow, and lifts the latch."
          open: padlock
        lose:
          narrate: "{actor} loses a hairpin, a credit card and, for a while, a sleeve."
      - skill: Sunglassness
        win:
          narrate: "{actor} gives it a look. The padlock goes weak at the tumblers."
          open: padlock
        lose:
          narrate: The padlock is not ready to open up.

  gran:
    name: Grandmother Ninja
    stat: Nanness
    value: 15
    sex: female
    unflappable: true
    respawn: 120
    description: Four feet ten of silent death, smelling faintly of lavender.
    talk:
      - You never call. You never ambush.
      - You're too thin. I could hardly hit you.
    lines:
      attack:
        - "{actor} knits one, purls one and drops {target}."
        - "{actor} licks a hanky and advances on {target}."
        - "{actor} performs the Cheek Pinch of Nine Sorrows."
      hurt:
        - "{target} says not to worry about her, she's had her life."
        - "{target} loses count of her stitches. The candles cower."
      defeat: "{target} is just resting her eyes."
    approaches:
      - skill: Sleight of Hand
        win:
          narrate: "{actor} finds the loose end of her cardigan and runs."
          weaken: 2
        lose:
          narrate: "{actor} is caught, clipped round the ear and made to hold the wool."
          damage: 1
    triggers:
      - when: stat
        mark: 7
        narrate: Grandmother Ninja puts in her fighting teeth.
      - when: defeat
        narrate: She presses a pound coin on everyone, and says not to tell their mothers.
        oneness: 1

  bouncer:
    name: cyborg bouncer
    stat: Wideness
    value: 8
    sex: male
    description: Sixty per cent machine, forty per cent neck.
    talk:
      - Not in those feet.
      - It's one in, one out, and nobody's gone in.
    lines:
      attack: "{actor} tries {target} for bounce."
      defeat: "{target} restarts to install updates."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} looks too bored to want to come in. The rope is lifted at once."
          open: bouncer
        lose:
          narrate: "{actor} is on the list. It is the other list."

  phone:
    name: public telephone
    stat: Ominousness
    value: 5
    attack: none
    description: It rings only for the Chosen One, and anyone else nearby.
    talk:
      - Listen carefully. Nothing you see is real. It's mostly plywood.
      - You are the One. Your call is important to us. You are number six in the queue of Ones.
      - They are watching you. Well, not many. It's up against the snooker.
      - Have you been in a slow-motion accident that wasn't your fault?

  velvet:
    name: Velvet Static
    stat: Disdain
    value: 9
    sex: rarely
    attack: social
    description: Was into you before you were cool, and has since moved on.
    talk:
      - I adore the coat. My father has one for the bins.
      - Don't tell me your name. I want to not know it naturally.
    lines:
      attack:
        - "{actor} asks whether {target} came as that on purpose."
        - "{actor} raises the left eyebrow. Glasses shatter at the bar."
        - "{actor} calls {target} \"fun\"."
      hurt: "{target} very nearly has an expression."
      defeat: "{target} was leaving anyway."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: "{actor} has never heard of Velvet Static. Velvet is shaken, and a bit in love."
          weaken: 1
        lose:
          narrate: Velvet says "aww". {actor} will think about it at night for eleven years.

  dj:
    name: stuck turntable
    stat: Monotony
    value: 5
    attack: none
    description: The DJ left on Friday. Reviews have never been better.
    approaches:
      - skill: [Set/Disarm Trap, Trenchcoatness]
        win:
          narrate: "{actor} nudges the needle. It is a polka. Three hundred rubber feet betray their owners."
        lose:
          narrate: "{actor} catches a sleeve, and goes round 33 times a minute to wide acclaim."

  truck:
    name: runaway truck
    stat: Truckness
    value: 8
    blocked_by: Trenchcoatness
    hostile: true
    description: Eighteen wheels, no driver. The sticker on the back says HOW AM I LOOMING?
    lines:
      attack:
        - "{actor} indicates, to be fair, and then goes for {target}."
        - "{actor} bears down on {target} by way of the melons."
        - "{actor} warns that it is reversing. It is a threat."
      hurt: "{target} sheds a wheel, which rolls off, on fire, as they do."
      defeat: "{target} slides past in two halves, and explodes from six angles."
    approaches:
      - skill: Drive Vehicle
        win:
          narrate: "{actor} swings into the cab and parallel parks it. The truck is mortified."
          open: truck
        lose:
          narrate: "{actor} finds the wipers, the horn and the sheet of glass."

  laser:
    name: security laser
    stat: Laserness
    value: 6
    attack: ranged
    blocked_by: Sunglassness
    hostile: true
    respawn: 90
    description: It wanted to be in a CD player, but didn't get the grades.
    lines:
      attack:
        - "{actor} asks {target} to read the bottom line, and fires."
        - "{actor} goes for the eyes. Better like this? Or like THIS?"
      hurt: "{target} flickers, and briefly does a light show."
      defeat: "{target} dwindles to a red dot. A cat takes it away."
    approaches:
      - skill: Set/Disarm Trap
        win:
          narrate: "{actor} shows it a tin of beans. It says \"beep, 49p\" and is at peace."
          open: laser
        lose:
          narrate: "{actor} looks down the hole to see why it isn't working. It is."

  blastdoor:
    name: blast door
    stat: Doorness
    value: 8
    attack: none
    description: Three feet of titanium, set in a wall made of painted sheet.
    approaches:
      - skill: [Trenchcoatness, Sleight of Hand]
        win:
          narrate: "{actor} looks under the blast doormat."
          open: blastdoor
        lose:
          narrate: "{actor} hot-wires the keypad, and a toilet flushes on floor nine."
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate: The scanner sees itself in {actor}'s eyes, recognises a colleague and opens.
          open: blastdoor
        lose:
          narrate: The door asks {actor} to select all the squares with a bus in them.

  mainframe:
    name: mainframe
    stat: Cyberness
    value: 8
    attack: none
    description: It beeps as each letter appears. A note stuck to the screen says "NOT password1".
    lines:
      defeat: "{target} sings a little of a nursery rhyme and asks for toner."
    approaches:
      - skill: [Sunglassness, Read]
        win:
          narrate: "{actor} tries password2, pauses, and says \"I'm in.\""
          give: secrets
        lose:
          narrate: "{actor} types very fast for a minute and orders 400 stepladders."

  ledge:
    name: narrow ledge
    stat: Ledgeness
    value: 7
    attack: none
    respawn: 30
    description: Two hundred floors up, with one pigeon on it who is not going to budge.
    lines:
      defeat: "{target} drops off, exposing a perfectly good staircase."
    approaches:
      - skill: [Trenchcoatness, Climb, Jump]
        win:
          narrate: "{actor} edges along, steps over the pigeon and lets down a rope for the rest."
          open: ledge
        lose:
          narrate: "{actor} plunges two hundred floors, which on this set is about a yard."
          damage: 1
      - skill: Sunglassness
        win:
          narrate: "{actor} stares down the pigeon. It shuffles aside. It was most of the problem."
          open: ledge
        lose:
          narrate: The pigeon stares back with one eye, and then, devastatingly, the other.

  nemesis:
    name: shared nemesis
    stat: Nemesisness
    value: 14
    sex: male
    hostile: true
    unflappable: true
    respawn: 120
    description: He has your tragic past on an index card, and is fairly sure it's the right one.
    talk: We are not so different, you and - sorry, which one are you?
    lines:
      attack:
        - "{actor} cries \"At last, INSERT NAME!\" and lunges."
        - "{actor} reveals that he is {target}'s father, or aunt."
        - "{actor} slow-claps {target} round the head."
      hurt:
        - "{target} touches the cut, looks at it, and smiles. It really hurt."
        - "{target} says this was all part of his plan."
      defeat: "{target} falls from the roof, in a way that leaves room for a sequel."
    approaches:
      - skill: Resist Fast-Talk
        win:
          narrate: "{actor} asks him to skip to the end. He hasn't got one."
          weaken: 2
        lose:
          narrate: "{actor} is forced to admit that they really aren't so different."
    triggers:
      - when: stat
        mark: 7
        narrate: The Nemesis flings off his coat. There is a longer one underneath.
      - when: defeat
        narrate: The rain eases, for a moment, to a downpour.
        oneness: 1
