random:
  villains:
    malgrave:
      billing: the man with the white cat
      minions: scratched henchmen
      motive: I was looking at $stake, and it was near the edge, and it seemed to be what was wanted.
      motives:
        thursday: The vet comes on Thursdays. That is to say, MY vet. I dislike the thermometer.
        moon: It is a big, round, dangling thing, and it has been just out of reach for long enough.
        slowmo: Things that are pushed off shelves were taking too long to smash. I found it unsatisfying.
        framed: You were seen to pat a dog. I am told that I cannot forgive that.
        master: He has the warmest bed in the city, and he was going to stop heating it.
        outlines: It was a loose end of thread. What was I supposed to do, NOT pull it? For twelve miles?
        mouse: Eighty-one years of anti-cat propaganda. I feel very strongly about it, apparently.
        queue: I wish to be let in. Then I wish to be let out. I do not see why there should be people ahead of me.
        kettle: Whenever one boils, somebody gets up, and there goes the lap. It had to be stopped.
        volcano: It was asleep, and it was five in the morning, and I had decided that it was time for breakfast.
        sea: All the fish in the world, and somebody had covered them in WATER.
        marrow: It was lying in the one patch of sun. I had been going to use that.
        goodbye: They say it, and then they pick up a suitcase, and then it is a fortnight of the neighbour.
        left: The bowl was moved to the left. It has always been on the right. I have taken steps.
      signs:
        - text: There are a few long white hairs here, and everything small has been pushed off everything high.
          details:
            hairs: They have found the one dark surface, and been worked well in.
        - text: >-
            A page of Doctor Malgrave's master plan is lying here. Step four is "jjjjjjjjjjjj;;;". It has
            been carried out.
          details:
            page: It is signed with a small muddy rosette. You might ask him about the cat.
      twist: >-
        Doctor Malgrave bursts into tears. "I'm a chiropodist," he says. "I said I'd feed her for a
        weekend." The white Persian steps off his arm, walks to the big chair, and presses the button for
        the trapdoor several times, looking at you. It has been her all along.
      options:
        - label: Put down an empty cardboard box
          end: >-
            The greatest criminal mind of the age looks at the box. She knows what you are doing. She
            gets in. $mended Doctor Malgrave goes back to feet, and you have a cat now, and have lately
            been thinking a good deal about seizing the sardine fleet.
      scene:
        name: The Doctor Has Been Expecting You
        rooms: lair
        text: >-
          A chair swivels. Doctor Malgrave is stroking a white cat, like a man who dare not stop.
          "$motive" He glances down. "Was that all right?"
        notes: >-
          He checks everything with the cat. She can be distracted like any other, and without her he has
          no idea what he is doing.
        request:
          text: something for the cat
          words: [string, wool, fish, cream, mouse, feather, box, purr, bell, tuna, dangle, laser]
        hint: >-
          `fight Malgrave`, or distract his pet with `try shades Malgrave`, `try coat Malgrave` or `try
          sleight Malgrave`. You might `ask` him whose hairs those were.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Doctor Malgrave
          aliases: cat
          stat: Menace
          value: 18
          sex: male
          hostile: true
          boss:
            move: The Mad Half-Hour
            warning: "{actor} lowers his head, and his hindquarters begin to wiggle."
            phases:
              - at: 12
                narrate: 'The Doctor offers to surrender. Claws go in. "NEVER," he adds.'
                attack: social
                move: Utter Disdain
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: A duelling scar, and on a closer look four of them, side by side.
          talk: You will never leave here alive. Could you scratch my nose? I'm not allowed to move.
          topics:
            - about: [cat, hairs, hair, Persian, page, plan, pet]
              secret: true
              unless: rumbled
              say: She's just an ordinary pet. Help me. I said, KELP. She likes kelp. Not the face!
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} is steered at {target} by the ears."
              - "{actor} presses a button, a moment after a paw does. Darts fly at {target}."
              - "{actor} offers {target} a soft white tummy. It is a trap."
              - "{actor} apologises to {target}, and is made to do it again with a poker."
            hurt: ["{target} reels. The cat stays perfectly level.", "{target} is given a look, and gets up again."]
            defeat: "{target} falls over. The cat lands on her feet, on his face."
          approaches:
            - skill: [Sunglassness, Throw]
              win: {narrate: "{actor} sends a dot of light up the Doctor's tie. A stone of cat follows it.", weaken: 1}
              lose: {narrate: "{actor} tries to outstare the cat, and loses some of the afternoon."}
            - skill: [Trenchcoatness, Sleight of Hand]
              win: {narrate: "{actor} trails a bit of belt round the chair. The Doctor is wound up in the result.", weaken: 1}
              lose: {narrate: "{actor} says \"puss, puss\". The temperature drops."}
        minion:
          name: scratched henchman
          stat: Plasters
          value: 3
          sex: male
          hostile: true
          description: His black uniform is white from the knees down.
          lines:
            attack: ["{actor} goes over {target} with a lint roller.", "{actor} sneezes, and the gun goes off."]
            defeat: ["{target} curls up in a sink.", "{target} is glad of the lie-down, having been up since five."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} makes a noise like a hairball. He runs for some newspaper.", open: minion}
              lose: {narrate: He has been looked down on by a professional.}
