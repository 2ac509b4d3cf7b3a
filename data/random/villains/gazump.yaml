random:
  villains:
    gazump:
      billing: the property developer
      minions: show-home residents
      motive: Where you see $stake, I see two hundred luxury apartments and a place that does flat whites.
      motives:
        thursday: A whole day, right in the middle of the week, a short walk from Friday? I can get ninety flats on that.
        moon: Unspoilt views, no neighbours, and it comes in quarters. I have sold three already.
        slowmo: All that time you people spend in mid-air, and not paying a penny for it. It is going to be a premium tier.
        framed: One dark avenger knocks ten per cent off a street. One local treasure puts it back.
        master: He has a protected tenancy and a very inconvenient will. I need him alive until I exchange.
        outlines: It is called open plan. I am knocking everybody through.
        mouse: That hole in the skirting board is a studio flat, and I needed it with vacant possession.
        queue: Four thousand people who never go anywhere? That is not a queue, it is a community. I am charging them ground rent.
        kettle: My kitchens have no room for one. It was cheaper to change the country than the drawings.
        volcano: Underfloor heating throughout, and by Monday a completely level site.
        sea: Everybody wants to live by the beach. Well, now it is ALL beach.
        marrow: Hollow that out and it sleeps two. The slice was for the patio doors.
        goodbye: Nobody can move out. Have you any idea what that does for occupancy?
        left: Every home I build is now on the right side of town.
      signs:
        - text: There is a track on the ground here, a quarter of an inch wide, as if somebody had slid by edgeways.
          details:
            track: Where it turns the corner there is a scrap of sky, bluer than the real one.
        - text: >-
            Rex Gazump has been photographed here for a brochure. He is facing the front in all ten pictures,
            including the one from behind.
          details:
            brochure: There is some small print along his shoe. You might ask him about his side.
      twist: >-
        A draught catches him, and he turns sideways and vanishes. Along the bottom it says FOR
        ILLUSTRATIVE PURPOSES ONLY. Rex Gazump is an artist's impression. "There was going to be a real
        one," he says, from the floor. "It was in phase two."
      options:
        - label: Have him built, exactly as drawn
          end: >-
            It takes three years and goes well over budget. He comes out shorter, and brown, with a damp
            patch and none of the trees. He is so thrilled to have a back that he gives up business, and
            spends all day lying on it. $mended
      scene:
        name: An Exciting Opportunity
        rooms: lair
        text: >-
          Rex Gazump is standing in a shaft of sunlight that is not falling on anything else. "$motive" As
          you spread out, he shuffles round to keep facing you.
        notes: >-
          He will do anything to avoid being seen from the side. Flanking, draughts and damp all alarm him.
        request:
          text: a wall knocked through
          words: [wall, hammer, demolish, brick, smash, ceiling, floor, wreck, plaster, door, window, skip]
        hint: >-
          `fight Gazump`, or get round him with `try coat Gazump`, `try run Gazump` or `try shoddy Gazump`.
          You could `ask` him about that thin track.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Rex Gazump
          stat: Frontage
          value: 18
          sex: male
          hostile: true
          boss:
            move: Vacant Possession
            warning: "{actor} starts measuring the floor where you are standing."
            phases:
              - at: 12
                narrate: Gazump has developed a crease. He calls it an original feature.
                attack: social
                move: Another Interested Party
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: Deceptively spacious, with a south-facing smile.
          talk: I don't think of this as a fight. I think of it as a vibrant new conflict quarter.
          topics:
            - about: [track, side, brochure, small print, back, sky, pictures]
              secret: true
              unless: rumbled
              say: I have a very generous side. It is not available for viewing. Stay where you are! STAY IN FRONT!
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} gives {target} a paper cut, from hat to boots."
              - "{actor} converts {target} into two smaller ones."
              - "{actor} brings {target} to the market, face down."
              - "{actor} drops a ground rent on {target}. It doubles on the way."
            hurt: ["{target} would now suit an enthusiast.", "{target} is reduced for a quick sale."]
            defeat: "{target} falls through."
          approaches:
            - skill: [Trenchcoatness, Run]
              win: {narrate: "{actor} goes by fast enough to make a breeze. Gazump slaps against the wall.", weaken: 1}
              lose: {narrate: "{actor} is shown round, and admits that it gets a lot of light."}
            - skill: [Sunglassness, Pass/Detect Shoddy Goods]
              win: {narrate: "{actor} taps him, listens, and sucks in a long breath.", weaken: 1}
              lose: {narrate: "{actor} has put down a deposit on a cupboard."}
        minion:
          name: show-home resident
          stat: Lifestyle
          value: 3
          hostile: true
          description: Slightly see-through, and laughing at a salad.
          lines:
            attack: ["{actor} wheels a bicycle over {target}, pointing at something.", "{actor} hits {target} with a bowl of identical lemons."]
            defeat: ["{target} may differ from the finished product.", "{target} is subject to availability."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} asks where they keep the hoover. The resident fades, screaming.", open: minion}
              lose: {narrate: "{actor} is not the sort of person that they had pictured."}
