random:
  villains:
    pym:
      billing: chair of the Residents' Association
      minions: concerned neighbours
      motive: There have been a number of complaints about $stake. I know, because I made them.
      motives:
        thursday: It was attracting the wrong sort of week. One has to think of house prices.
        moon: It overlooks my garden. It has no planning permission, and it keeps changing shape.
        slowmo: People were hanging about in the air outside the flats. It is loitering, whatever the height.
        framed: We will not have a dark avenger in this postcode. You will be an asset to the area or you will go.
        master: Dying is a change of use. He should have put a notice on the lamp post.
        outlines: Every one of them was over somebody's boundary. I have had them taken down until it is settled.
        mouse: Eighty-one years of banging, after six o'clock. I have kept a log.
        queue: It was a ribbon development. I have had it made into a close.
        kettle: I was only keeping an eye on things. If they have nothing to hide, why don't they boil?
        volcano: They want to build forty affordable homes down there. I would rather see it under lava.
        sea: It comes up the beach twice a day without a word to anyone, and it leaves weed.
        marrow: It is four inches over the permitted height for an outbuilding.
        goodbye: It is the doorsteps. Ten at night, 'Bye, then, bye, bye', and then the HORN.
        left: People were using it as a cut-through.
      signs:
        - text: Somebody has dropped a coach ticket here. It is a day return, from a very long way away.
          details:
            ticket: From Carlisle, with a season holder's discount. It has been corrected for grammar.
        - text: >-
            Mrs Pym-Hatchet has tied a notice to something, objecting to it "as a lifelong resident". She has
            spelt the name of the town wrong.
          details:
            notice: It is laminated against all argument. You might ask her where she lives.
      twist: >-
        Her handbag spills, and there is her gas bill. She does not live here. She has never lived here.
        She comes down from Carlisle every morning on the coach, five hours each way. "There's nothing
        wrong with Carlisle," she says brokenly. "I've looked and looked."
      options:
        - label: Promise to move in next door to her, with a trampoline
          end: >-
            Her eyes fill. "And a caravan?" she whispers. On the verge, you say. She withdraws all her
            objections and runs for the coach. $mended You get a solicitor's letter from Carlisle every
            morning now, and at Christmas it has a robin on it.
      scene:
        name: Any Other Business
        rooms: lair
        text: >-
          Mrs Pym-Hatchet has set up a trestle table, and minutes your arrival. "$motive" She takes the
          cap off her green pen.
        notes: >-
          She fights through the chair. Points of order hurt her. She is vague about local landmarks, and
          keeps an eye on the time of the last coach.
        request:
          text: a disturbance of the peace
          words: [shout, drum, horn, loud, party, ball, bonfire, music, trumpet, bang, stereo, whistle]
        hint: >-
          `fight Hatchet`, or raise a point of order with `try shades Hatchet`, `fasttalk Hatchet` or `try
          read Hatchet`. You might `ask` her about that ticket.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Mrs Pym-Hatchet
          aliases: [Hatchet, Pym]
          stat: Umbrage
          value: 18
          sex: female
          hostile: true
          boss:
            move: The Sweeping Motion
            warning: "{actor} proposes a motion, and takes a run-up."
            phases:
              - at: 12
                narrate: Mrs Pym-Hatchet co-opts herself on to a subcommittee. It has spikes.
                attack: social
                move: Matters Arising
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: Quilted against small arms. She carries her own net curtain, to look round.
          talk: Is that your shadow? You can't leave it there.
          topics:
            - about: [ticket, Carlisle, coach, address, lives, live, notice, home]
              secret: true
              unless: rumbled
              say: Just round the corner. By the... you have a church, I suppose? By that.
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} cuts {target} back to the boundary."
              - "{actor} puts a cone on {target}, and hammers it down."
              - "{actor} writes to {target} in the strongest terms, at point-blank range."
              - "{actor} seconds her own motion, which is a left hook."
            hurt: ["{target} notes the time.", "{target} is appalled, and it does her a little good."]
            defeat: "{target} is carried, unanimously."
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} asks whether this fight is quorate.", weaken: 1}
              lose: {narrate: "{actor} is ruled out of order, and a sign is hung on them."}
            - skill: [Trenchcoatness, Read]
              win: {narrate: "{actor} produces the minutes, and finds an apostrophe in \"its\".", weaken: 1}
              lose: {narrate: "{actor} comes away having agreed to do the newsletter."}
        minion:
          name: concerned neighbour
          stat: Concern
          value: 3
          hostile: true
          description: Not being funny, but has a strimmer.
          lines:
            attack: ["{actor} has a quiet word with {target}, using a rake.", "{actor} returns {target}'s ball, at ninety miles an hour."]
            defeat: ["{target} does not want to get involved.", "{target} always thought that they seemed such quiet people."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} mentions a strange van outside number six. The neighbour is gone.", open: minion}
              lose: {narrate: "{actor} is described to the police, unflatteringly."}
