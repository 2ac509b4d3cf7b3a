random:
  villains:
    timothy:
      billing: a giant robot with a boy of seven in it
      minions: big boys
      motive: We had to do a project, and I chose $stake. It is all my own work.
      motives:
        thursday: We have swimming on Thursdays. I did bring a note, but they said that it was in crayon.
        moon: We had to bring in something beginning with M. Priya only brought a mango.
        slowmo: We are doing Forces. I am finding out what happens if you hit the ground normally.
        framed: We had to write about A Person Who Helps Us, and I had already put you. So I have made it true.
        master: We have to interview an old person, and it is not due in until the ninth. He has got to last.
        outlines: Miss said that I went over the lines. What lines, Miss?
        mouse: We are doing Food Chains, and mine did not work. I have corrected the experiment.
        queue: I am never line leader. It goes by the alphabet, and I am a Young.
        kettle: It is a fair test. I am watching thirty million pots, and there is one in Belgium as a control.
        volcano: Everybody else is doing theirs with vinegar and baking soda.
        sea: We are doing the Water Cycle, and I only wanted to see where it went.
        marrow: It is for Harvest Festival. Last year I took a tin of peas, and people were very cutting.
        goodbye: If nobody can say it, then it is never home time, and I can stay at Oliver's.
        left: I kept getting my wellingtons wrong. Now I always get them right.
      signs:
        - text: A diagram has been dropped here. It is in crayon, but has tolerances to a thousandth of an inch.
          details:
            diagram: The N's are backwards, rather carefully. It smells of pipe tobacco and creosote.
        - text: >-
            Mecha-Timothy has left a booby trap here, not switched on. It is covered in glitter, and has
            beautiful dovetail joints.
          details:
            trap: Three coats of varnish. You might ask him whether he had any help.
      twist: >-
        A cupboard opens, and a man with a spirit level looks out. "I only held things," he says. Timothy
        sighs. "I wanted to do a poster," he says. "Dad said he'd just get me started. He's been up till
        three every night. I haven't been allowed to touch it."
      options:
        - label: Send Dad to bed, and let Timothy do his poster
          end: >-
            It is of a shark. It has nothing to do with anything, and he gets a sticker. Dad takes the
            scheme apart, labelling the screws. $mended Dad is bearing up well, and has been told that next
            term is the Romans. He has ordered two miles of straight road.
      scene:
        name: Show and Tell
        rooms: lair
        text: >-
          Mecha-Timothy clanks in. A hatch opens, and a small boy reads from a card. "$motive" In the corner, a cupboard mouths the words.
        notes: >-
          Every blow lands on the machine: Timothy is having a lovely time. He cannot explain how any of it
          works, and the cupboard keeps coughing the answers.
        request:
          text: something made out of a yoghurt pot
          words: [glue, tape, cardboard, string, glitter, paper, scissors, straw, pot, tube, elastic, paint]
        hint: >-
          `fight Timothy`, which only dents the machine, or test him with `try shades Timothy`, `try coat
          Timothy` or `try disarm Timothy`. You could `ask` him about that diagram.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Mecha-Timothy
          aliases: [Timothy, robot, machine]
          stat: Precocity
          value: 18
          sex: male
          hostile: true
          boss:
            move: The Tantrum
            warning: "{actor} goes very quiet, and very red."
            phases:
              - at: 12
                narrate: 'A panel comes off the machine. "That was MARINE PLY," says the cupboard.'
                attack: social
                move: Telling On You
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: Four feet of boy, quite safe inside twelve feet of robot. Its edges have all been sanded.
          talk: Tremble before my hy-draul-ic... Dad, what's this word? I mean, nobody, what's this word?
          topics:
            - about: [diagram, help, dad, father, cupboard, trap, dovetail, joints]
              secret: true
              unless: rumbled
              say: I did it myself. I can work all of it. This one makes it go backwards into the wall. See?
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} pulls a lever, and {target} is countersunk."
              - "{actor} fires dried macaroni at {target}, at the speed of sound."
              - "{actor} gives {target} a dead arm, accurate to a thousandth of an inch."
              - "{actor} opens the glitter tanks on {target}, who will be finding it for years."
            hurt: ["{target} sheds a toilet roll, and shows the steel beneath.", "{target} says that it did not count, as he had his fingers crossed."]
            defeat: "{target} folds flat for easy storage. A boy climbs out, and asks for juice."
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} says that the red button is probably too hard for him.", weaken: 1}
              lose: {narrate: "He asks why. {actor} explains. He asks why."}
            - skill: [Trenchcoatness, Set/Disarm Trap]
              win: {narrate: "{actor} finds the Allen key, taped neatly inside the knee.", weaken: 1}
              lose: {narrate: "{actor} cannot get past the childproof cap."}
        minion:
          name: big boy
          stat: Bigness
          value: 3
          sex: male
          hostile: true
          description: He is forty-four, and has been kept down a number of years.
          lines:
            attack: ["{actor} asks why {target} keeps hitting themselves, and helps.", "{actor} goes through {target} for dinner money."]
            defeat: ["{target} did it, and runs away.", "{target} has been called in for his tea."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} claims to know his mum.", open: minion}
              lose: {narrate: "He knows that {actor} is, but what is he?"}
