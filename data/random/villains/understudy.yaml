random:
  villains:
    understudy:
      billing: the Queen of Crime
      minions: stagehands
      motive: For years I have waited in the dark for a chance like $stake, and I know all the words.
      motives:
        thursday: Thursday was the matinee. Two pensioners and a cough. Never again, darlings.
        moon: One spotlight, the size of Africa, and every night it is wasted on a cow.
        slowmo: I had one line, and you people took four minutes to fall past a window in the middle of it.
        framed: Now you know how it feels to be cast against type. I was a jolly aunt for fifteen seasons.
        master: A deathbed scene, with a speech, handed to an AMATEUR. He can go on when I have had mine.
        outlines: I was told that I might have some lines. I have taken all of them.
        mouse: Eighty-one years, and neither of them has missed one performance. Do you know what that does to those waiting?
        queue: I have been next for thirty years. NEXT. Let us see how the rest of you like it.
        kettle: Every time I come on, the whole nation goes to put the kettle on. Well, now they can stay and watch.
        volcano: Just once, I am going to bring the house down. And the post office, and the church.
        sea: The summer season, and they sat with their backs to me, looking at THAT. It only does the one thing!
        marrow: It lay there, doing nothing, and got a rosette. I have done the same in Chekhov and got nothing.
        goodbye: Nobody is going to slip out in the interval. Nobody is going to slip out EVER.
        left: It is always 'Exit left'. Well, now I can't, can I? I shall just have to stay on.
      signs:
        - text: A slip of paper blows by, of the kind that falls out of a theatre programme.
          details:
            slip: '"Owing to indisposition, at this performance the part of" and the rest is torn off.'
        - text: >-
            The Scarlet Duchess has left a threatening note here. Her part is underlined in pencil, with
            "(laugh)" after it.
          details:
            note: The name on the top is somebody else's. You might ask her who is indisposed.
      twist: >-
        The wig comes off. "I'm not the Scarlet Duchess," she says. "She's got a throat. I'm Maud. I've
        understudied her for thirty years, through two world dominations, and she's never had so much as a
        verruca until Monday." She looks at the floor. "Was I any good?"
      options:
        - label: Give Maud a standing ovation
          end: >-
            You clap until your hands hurt. She takes seven calls, and is so happy that she strikes the
            whole plot herself. $mended The real Duchess reads the notices in bed, and has not dared to
            be ill, or to eat anything that Maud has touched, since.
      scene:
        name: The Duchess Goes On
        rooms: lair
        text: >-
          The Scarlet Duchess sweeps in, wearing a gown that has been taken up with pins. "So, we meet
          at..." she says. "Last," says a voice. "LAST! $motive"
        notes: >-
          She is word perfect until she is rattled. Have her call for a line now and then, and let a
          player give her the wrong one.
        request:
          text: it played to the gallery
          words: [bow, flourish, swoon, gasp, spotlight, curtain, encore, speech, dramatic, applause, pose, weep]
        hint: >-
          `fight Duchess`, or put her off with `try shades Duchess`, `fasttalk Duchess` or `try read
          Duchess`. You could `ask` her about that slip of paper.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: the Scarlet Duchess
          stat: Projection
          value: 18
          sex: female
          hostile: true
          boss:
            move: The Grand Gesture
            warning: "{actor} checks that she has room to fling out both arms."
            phases:
              - at: 12
                narrate: The Duchess starts to die. The voice says that it is two pages early.
                attack: social
                move: The Big Speech
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: Imperious, merciless, and wearing shoes stuffed with newspaper.
          talk: You fools! You little know that I, crosses to fireplace, am invincible!
          topics:
            - about: [slip, indisposed, indisposition, programme, note, understudy, paper]
              secret: true
              unless: rumbled
              say: Why, is she better? Is she HERE? Oh, my knees. What's the line? What's the PLAY?
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} upstages {target}, into a wall."
              - "{actor} stabs {target} with a retractable dagger, and then with the other end."
              - "{actor} reaches the back of the gallery, by way of {target}'s ear."
              - "{actor} chews some scenery, and spits it at {target}."
            hurt: ["{target} staggers, likes it, and does it again.", "{target} says that it was not like that in rehearsal."]
            defeat: "{target} expires for six minutes, in the best light."
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} unwraps a toffee, very slowly, all through her big speech.", weaken: 1}
              lose: {narrate: "{actor} heckles. She has played Glasgow."}
            - skill: [Trenchcoatness, Read, Sleight of Hand]
              win: {narrate: "{actor} gets hold of the prompt book, and gives her \"falls in pit\".", weaken: 1}
              lose: {narrate: "{actor} is handed a spear, and stands at the back."}
        minion:
          name: stagehand
          stat: Shiftiness
          value: 3
          hostile: true
          description: All in black, and by convention you cannot see them.
          lines:
            attack: ["{actor} strikes {target}, and two chairs.", "{actor} lets go of a rope. A sandbag remembers {target}."]
            defeat: ["{target} drops through a trap, on cue.", "{target} goes dark for the season."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} mentions that it is one minute past ten. The stagehand goes home.", open: minion}
              lose: {narrate: "{actor} is marked with tape, and moved a foot upstage."}
