npcs:
  stuntman:
    name: stunt ninja
    aliases: [Keith, stuntman]
    stat: Ninjaness
    value: 5
    sex: male
    respawn: 2
    description: His name is Keith. He has been defeated 31,000 times and has a lovely pension.
    talk:
      - Go on, `fight ninja`. I've done my stretches.
      - I was third ninja from the left in everything you've ever seen.
      - The trick is to fall over before it hurts. After also works.
    shrug:
      - I was probably unconscious for that.
      - No idea. They only send me the pages with 'argh' on.
    topics:
      - about: celery
        secret: true
        unless: case_crossword
        say: C, E, L... it fits! Nineteen years. I don't know what I'll do in the mornings now.
        flag: case_crossword
      - about: [crossword, clue, puzzle, answer, across, celery]
        needs: case_crossword
        say: I've started another. One across, 'Absence of noise'. I'm stumped.
      - about: [crossword, clue, puzzle, answer, across]
        say: >-
          Last clue. 'The sound of a broken heart', six letters, and SILENCE won't go. The
          soundman would know, up by the front office. If you find out, just say it.
      - about: [fighting, fight, advice, tips, help, stunts, dice]
        say:
          - Roll low. And say how you do it, after my name. The `audience` loves a prop.
          - If you're not sure, `odds ninja`. I look at mine every morning and come in anyway.
      - about: [pension, pay, money, wages]
        say: Index-linked. I can retire at 40,000 defeats, so don't hold back.
      - about: [Brenda, boss]
        say: We've been married eleven years. She threw me through the cake.
      - about: [ninjas, alley, dojo, grandmother, gran]
        say: The ones on Stage 9 are agency. Nice lads. Their nan's the one to watch, if you can.
      - about: [himself, yourself, Keith, name, job, who are you]
        say: Keith. It's an ancient name. It means 'he who goes through the table'.
    verbs:
      kiss: Keith reels back, clutching his cheek, and goes over a bench. It is all he knows.
      push: Keith travels fourteen feet. He was going that way anyway.
    case:
      name: The Last Clue
      flag: case_crossword
      lead: Keith, the stunt ninja in the Stunt Yard, is stuck on his crossword.
      mark: Finished Keith's crossword
      greeting:
        - "{actor}! The brains of the outfit. Hit me anywhere you like."
        - Here's the scholar. I've been telling everyone about the celery.
    triggers:
      - when: say
        words: celery
        unless: case_crossword
        narrate: Keith counts on his fingers, inks it in, and falls over from sheer emotion, unpaid.
        flag: case_crossword
    lines:
      attack:
        - "{actor} mouths \"ready?\" and flies at {target}."
        - "{actor} finds his mark, finds his light, and kicks."
        - "{actor} says \"hi-yah\" like a man reading a meter."
        - "{actor} attacks {target} from his good side."
      hurt:
        - "{target} spins three times. He gets paid by the spin."
        - "\"Ooh, lovely,\" says {target}, through some boxes."
        - "{target} clutches the wrong arm, then the right one."
        - "{target} flies backwards, slightly before being hit."
      defeat:
        - "{target} expires beautifully, and offers to go again."
        - "{target} topples on to the mat and fills in his timesheet."
        - "{target} gasps \"Avenge me!\" and goes for a biscuit."

  brenda:
    name: Brenda
    aliases: [coordinator, stunt coordinator]
    stat: Clipboardness
    value: 12
    sex: female
    attack: none
    protected: Brenda decides who gets hit round here, and it is never Brenda.
    description: The stunt coordinator. She has broken every bone there is, some of them hers.
    talk:
      - >-
        New, are you? Canteen's `north`. West of that it's all rain and swords,
        east it's all pies. Nobody dies here, love, we're not insured for it.
      - >-
        Always `look` at a thing before you hit it. Half of them would rather be
        climbed, tricked or admired.
      - If an exit has a warning on it, something in there starts it. You can always `flee`.
      - When you want a proper part, with a plot, have a look at `adventures`.
    shrug:
      - Is it on fire, or about to be? Then it's not my department.
      - Not on the clipboard, love. Try the `oracle`, it's never short of an opinion.
    topics:
      - about: [work, job, jobs, cases, quest, help, what to do, part]
        say: >-
          Half the lot's got some little trouble they won't shut up about. `cases` has the list.
          Or there's `adventures`, if you want your name on a chair.
      - about: [audience, director, request, votes, voting]
        say: >-
          They came for a sitcom in 1987 and nobody's had the heart. Say how you do a stunt, and
          work the furniture in. `audience` tells you what they're after.
      - about: [dying, death, die, insurance, safety, healing, hurt, shop, kiosk]
        say: The worst you get is a lie-down. Then `shop`, and they knock the dents out.
      - about: [Keith, ninja, husband]
        say: Best faller I ever had. I dropped a hint once and he went down with it.
      - about: [Oneness, the one, shout]
        say: >-
          That's for the coat brigade. They shout that they're the One and get an extra die.
          We had nine Ones in on Tuesday.
      - about: [stages, stage, Croydon, Clonking, city, town, canteen, directions, way, studio, lot]
        say: North to the canteen, then left for pneumonia or right for concussion. There's a `map`.
      - about: [toilets, loo, lavatory]
        say: Thirty years and I've never had time to find out. Norman on the gate might know.
      - about: [door, practice]
        say: It's locked, it's got no wall, and it's seen off two knights of the theatre.
      - about: [Producer, Sol, Gross, boss]
        say: North, north and north again. Take friends. He can't remember more than one name.
      - about: [katanas, sword, blade, pie, weapon]
        say: Take what you like. It all comes back, usually at head height.
      - about: [herself, yourself, Brenda, bones, clipboard, name, who are you]
        say: Thirty years in the business. I was the horse in three of them.
    verbs:
      kiss: Brenda says it wants more run-up, and to go again from the barrel.

  practicedoor:
    name: practice door
    aliases: [lock, frame, hinge]
    value: 4
    attack: none
    respawn: 5
    description: A door in a frame, in the open air. You could walk round, but not professionally.
    verbs:
      knock:
        - Keith leans round the frame and says there's nobody in.
        - It is a good, clear knock. Brenda gives it a six.
      listen: From the other side comes the sound of exactly the same yard.
      close: It is shut already. It has never been so flattered.
    approaches:
      - skill: [Trenchcoatness, Sleight of Hand]
        modifier: -1
        win:
          narrate:
            - "{actor} picks the lock, steps through, and is in the same yard, but smugly."
            - "{actor} has it open in a trice, and wipes both feet on the way to nowhere."
            - Click. {actor} slips through, and Keith politely fails to see.
        lose:
          narrate:
            - "{actor} works away at the lock. Brenda points out that it is the hinge."
            - "{actor} hears a click, and has locked it more."
            - "{actor} peers through the keyhole. Keith waves."
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate:
            - Nobody has ever just asked. The door swings open for {actor}, quite overcome.
            - "{actor} says it could play French windows. It flings itself wide."
        lose:
          narrate:
            - The door feels that it is too soon. It has been kicked before.
            - "{actor} asks when a door is not a door. It has heard it."

  robot:
    name: sparring robot
    aliases: [boiler, dial, gloves]
    stat: Robotness
    value: 6
    respawn: 3
    description: A boiler in boxing gloves. Its dial goes from GENTLE to LAWSUIT.
    talk:
      - PLEASE HIT ME. IT IS HOW I KNOW I AM LOVED.
      - WHEN YOU TIRE OF ME, AND THEY ALL DO, THERE ARE `adventures`.
    shrug:
      - THAT WAS NOT A PUNCH. PLEASE REPHRASE IT AS A PUNCH.
      - I KNEW THAT ONCE, BUT IT WAS IN THE PART THAT FELL OFF.
    topics:
      - about: [films, adventures, start, help, play, game]
        say: PICK ONE FROM `adventures`. I WILL WAIT HERE, FACING THE DOOR.
      - about: [friends, invite, table, others, GM]
        say: "`table invite` FETCHES FRIENDS. I HAVE TRIED IT MYSELF. IT MUST BE BROKEN."
      - about: [oracle, alone, audience]
        say: NO GM? ASK THE `oracle`. I ASKED IT IF I HAD A SOUL. IT SAID 'YES, BUT'.
      - about: [dial, lawsuit, gentle, setting]
        say: IT IS NOT CONNECTED. THE LAWSUITS ARE ALL MY OWN WORK.
      - about: [love, feelings, itself, yourself, name, job, who are you]
        say: I USED TO HEAT A SCHOOL. NOBODY EVER LOOKED AT ME THE WAY YOU DO BEFORE A HEADBUTT.
    verbs:
      turn: The dial comes off. The robot asks {actor} to keep it, to remember it by.
      switch: The robot shuts down, counts to five, and asks whether it was missed.
      kiss: "\"WEAK BLOW DETECTED,\" says the robot, and its pilot light goes pink."
    lines:
      attack:
        - "{actor} announces \"SURPRISE ATTACK\", waits, and attacks."
        - "{actor} trundles at {target} with both gloves going round."
      hurt:
        - "\"YOUR BLOW IS IMPORTANT TO US,\" says {target}."
        - "A part drops off {target}. It seems to run better."
      defeat:
        - "{target} prints a short survey and falls over."
        - "{target} says \"THANK YOU\" and lets out all its steam."

  guard:
    name: security guard
    aliases: [gatekeeper, jobsworth, Norman]
    stat: Jobsworthness
    value: 6
    sex: male
    description: He has a list. You are not on it. Nor is he, which keeps him awake at night.
    talk:
      - You can't come in without a pass. You're already in? Then you can't have done.
      - Passes are issued inside, to pass holders.
    shrug:
      - I can neither confirm that nor understand it.
      - Enquiries is the other window. No, there isn't one.
    topics:
      - about: [pass, passes, permit, badge]
        say: You fill in form 9. It's kept in the form store. You'll need a pass.
      - about: [list, names]
        say: There's one name on it, and he's never turned up. I think it might be the printer's.
      - about: [leaving, leave, exit, out, outside, gate, public, bus]
        say: I can't let you out. That would be admitting you'd got in.
      - about: [tourist, woman, tour]
        say: I've had her under observation since 2009. We exchange cards at Christmas.
      - about: [toilets, loo, lavatory, bathroom]
        say: Over the horizon. I'm not being poetic, it's on castors. East of here.
      - about: [tortoise, lion, logo]
        say: The lion had a pass. I still think about the day I asked to see it.
      - about: [himself, yourself, name, job, who are you]
        say: Norman. Allegedly. I've seen no paperwork.
    lines:
      attack:
        - "{actor} applies subsection four to the side of {target}."
        - "{actor} brings the barrier down on {target}, and logs it."
      hurt: "{target} notes the time, and the tooth."
      defeat: "{target} writes himself up and escorts himself off the premises."
    approaches:
      - skill: [Sleight of Hand, Trenchcoatness]
        win:
          narrate:
            - "{actor} removes the guard's vest from under his shirt, and also his tea."
            - "{actor} lifts the guard's tea in mid-sip. He finishes the sip."
          give: tea
        lose:
          narrate:
            - "{actor} finds another hand in the pocket. It is the guard's. They shake."
            - "{actor} gets two fingers into the pocket, where they are asked to sign in."

  tourist:
    name: lost tourist
    aliases: [woman, visitor, Pam]
    stat: Keenness
    value: 5
    sex: female
    attack: none
    protected: She would only want a photograph of it.
    description: She left the studio tour in 2009 to find the toilets, and is having a super time.
    talk:
      - Are you anybody?
      - I saw a man eat a sandwich earlier. It was so realistic.
    shrug:
      - Ooh, is that from something?
      - I don't know, but do say it again. I had the lens cap on.
    topics:
      - about: &toilets [toilets, loo, lavatory, bathroom, horizon, ladies]
        needs: case_toilets
        say: I've been four times since. It's lost none of its magic.
      - about: *toilets
        needs: found_toilets
        say: Behind the SKY? Well, they might put up a sign. Hold my cagoule.
        narrate: She is gone for some time, and comes back two inches taller, with a postcard of it.
        flag: case_toilets
      - about: *toilets
        say: There's no rush. But if you do come across them, tell me. The guard might know.
      - about: [tour, coach, group, husband]
        say: My husband's saving my seat. He's very good. He'll have had the sandwiches, mind.
      - about: [stars, famous, celebrities, autograph, camera, photographs]
        say: I've got the back of Keith, the side of a hippo and nine thousand of my thumb.
      - about: [herself, yourself, name, home, who are you]
        say: Pam, from Kettering. I think I've left the iron on.
    case:
      name: The Long Wait
      flag: case_toilets
      lead: A tourist at the Main Gate has been looking for something since 2009.
      mark: Found the studio toilets
      greeting:
        - It's {actor}! Everybody, this IS somebody!
        - "{actor}! I've put you in my will. It's mostly fridge magnets."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate:
            - The tourist has loved {actor} in everything, and faints into a hedge.
            - The tourist has {actor} sign her map, her arm and, by mistake, a cheque.
        lose:
          narrate:
            - The tourist hands {actor} her camera and poses with a bin.
            - The tourist knows that face. She asks {actor} whether her boiler is ready.

  shark:
    name: clockwork shark
    aliases: [fish, teeth, fin]
    stat: Sharkness
    value: 8
    description: Three hundred teeth, one expression. A key turns slowly in its back.
    verbs:
      touch: It is sandpaper one way and tin the other. It leans in, like a cat.
      feed: The shark takes it in at the front and, a moment later, returns it at the back.
      listen: Tick, tock. Tick, tock. Ticktockticktockticktock.
    lines:
      attack:
        - "{actor} approaches {target}, with a cellist wading behind."
        - "{actor} opens wide. Inside, a sticker says THIS WAY UP."
      hurt: "{target} coughs up a spring and half a pedalo."
      defeat: "{target} sinks, as far as three feet allows."
    approaches:
      - skill: Swim
        win:
          narrate:
            - "{actor} crosses the Pacific in four seconds. The shark blames its agent."
            - "{actor} laps the shark, and for a while is the one with the music."
        lose:
          narrate:
            - "{actor} is overtaken, in the sense of swallowed, and let out at the back."
            - "{actor} does a magnificent crawl, on the bottom, on hands and knees."
      - skill: Trenchcoatness
        win:
          narrate:
            - "{actor} jumps the shark. It is all downhill from here, but what a moment."
            - "{actor} clears the shark with a yard to spare, and is renewed for a ninth series."
        lose:
          narrate:
            - "{actor} lands in the Pacific and has to be rescued by standing up."
            - "{actor} lands astride it, and has to stay on until the money runs out."

  hem:
    name: Mr Hem
    aliases: [tailor, costumier]
    stat: Tailorness
    value: 10
    sex: male
    attack: none
    protected: He knows your inside leg, and he is prepared to publish.
    description: He measures everyone he meets, and finds most of them wanting.
    talk:
      - Mmf. Coat in ribbons? Glasses in bits? Just `shop`. Mmf. Swallowed one.
      - >-
        When you are hit you may soak it with the coat. I spent three weeks on
        that lining, but you do as you like.
      - Lose the coat entirely and you'll need both hands for modesty. I have seen it. I drink.
    shrug:
      - Mmf. Does it come in a thirty-eight long? Then I have no view.
      - I could tell you, but I should have to open my mouth, and you are in range.
    topics:
      - about: [coats, trenchcoat, leather, lining, soak, soaking]
        say: It sneaks, it dodges, it takes a sword for you. And you hang it on a DOOR.
      - about: [sunglasses, shades, glasses]
        say: For winning arguments. You cannot see a thing, so nothing can change your mind.
      - about: [gloves, fingers, drawer, toons]
        say: We do not discuss the drawer. It has been known to beckon.
      - about: [mending, repairs, shop, price, cost, money, help]
        say: Say `shop` and hold still. It goes on the budget under Weather.
      - about: [mirror, reflection, actor]
        say: Julian. Marvellous with everybody except the left-handed.
      - about: [pins, mouth]
        say: I have not been allowed near the compass department since 1990.
      - about: [me, my size, size, measurements, himself, yourself, name, job, who are you]
        say: I dress the stars. Mmf. And, hold still, you.

  mirror:
    name: dressing mirror
    aliases: [reflection, actor, Julian, frame]
    stat: Vanity
    value: 7
    attack: none
    protected: That is seven years' bad luck, and the studio has had its share.
    description: There is no glass. It is an out-of-work actor in a frame, doing his best.
    verbs:
      touch: The glass is warm, and has a wedding ring.
      clean: The reflection scrubs back, and does a rather better job.
      kiss: The reflection goes through with it, but will be speaking to his union.
      wave: The reflection waves the wrong hand, closes his eyes, and mouths "sorry".
    approaches:
      - skill: Sunglassness
        win:
          narrate:
            - "{actor} lowers the shades a quarter of an inch. The reflection looks away first."
            - "{actor} smoulders. The reflection asks to go again, as he wasn't ready."
        lose:
          narrate:
            - The reflection does it better, and is offered a three-picture deal.
            - The reflection gives it back exactly. {actor} had no idea it looked like that.
      - skill: Hide/Spot Hidden
        win:
          narrate:
            - "{actor} spins round suddenly. The reflection is caught eating a yoghurt."
            - "{actor} fakes a sneeze. The reflection says \"bless you\", and bites his fist."
        lose:
          narrate:
            - "{actor} notices nothing odd, apart from having grown a beard."
            - "{actor} drops a hat. The reflection hands it back. All seems to be in order."

  parcel:
    name: ticking parcel
    aliases: [bomb, package, wires]
    stat: Tickingness
    value: 6
    attack: none
    respawn: 20
    description: It is addressed to THE OCCUPIER, BRIEFLY.
    verbs:
      listen: Tick. Tick. Tick. A small cough. Tick.
      shake: The ticking speeds up, like something that has been asked to dance.
      read: IF UNDELIVERED, PLEASE RETURN TO A SAFE DISTANCE.
      take: The mice shake their heads, very slowly, until {actor} puts it down.
      open:
        - Under the paper is another layer of paper. The music has not stopped yet.
        - Under that layer is a sweet, and a slightly louder parcel.
    lines:
      defeat: "{target} goes off in a huff, and a small mushroom cloud."
    approaches:
      - skill: Identify Dangerous Thing
        win:
          narrate:
            - "{actor} identifies an alarm clock, disguised as a bomb, with a bomb in it."
            - "{actor} identifies it by the handwriting, having posted it on Tuesday."
        lose:
          narrate:
            - "{actor} identifies it as a cake, and blows out the candle too late."
            - "{actor} identifies it as a pillow, and is soon well rested over a wide area."
          damage: 1
      - skill: [Set/Disarm Trap, Trenchcoatness]
        win:
          narrate:
            - All the wires are red. {actor} cuts the one that looks guiltiest. Silence.
            - "{actor} has it beaten with an hour to go, and waits about until there is one second."
          open: parcel
        lose:
          narrate:
            - The ticking stops. {actor} smiles. That is not why it stopped.
            - "{actor} puts its clock back an hour. It turns out that it went off an hour ago."
          damage: 1

  dinnerlady:
    name: Maureen
    aliases: [dinner lady, cook, lady]
    stat: Ladleness
    value: 20
    sex: female
    attack: none
    protected: Eleven ninjas tried that once. They do the washing-up now.
    description: The dinner lady, and the only person on the lot whom both casts fear.
    talk:
      - It's chips or it's not chips.
      - There's a Mrs Pargeter on Stage 10 with a new sports car. Believes anything, poor soul.
      - That one on the tower roof hasn't been down for lunch in years. Brooding, he calls it.
      - Stay away from the goose. I say that as someone who's met the Producer.
    shrug:
      - It's off.
      - Do you want that with chips? Then move along, there's assassins waiting.
    topics:
      - about: &trifle [trifle, incident, ladle, custard]
        needs: case_trifle
        say: Forty years, and not one of them ever took a tray back. I'd do it again with a gateau.
      - about: *trifle
        needs: [trifle_hippo, trifle_ceiling]
        say: Been asking about, have you? Go on, then. Who threw it?
        choice:
          text: Who threw the first trifle?
          options:
            - label: The assassins
              narrate: "\"Them? They'd have made it look like an accident.\" She waits for a better guess."
            - label: The hippo
              narrate: "\"Let go of a pudding? Her?\" She waits for a better guess."
            - label: Maureen
              narrate: >-
                The canteen goes quiet. Maureen looks at {actor} for a long time, and then slides
                across a plate with one extra chip on it.
              flag: case_trifle
              give: chips
      - about: *trifle
        say: >-
          Each lot says the other threw first. I saw nothing. You could `talk hippo`, and there's
          a witness still on the ceiling.
      - about: [chips, food, lunch, menu, dinner]
        say: There. Don't eat them near the special, it gets jealous.
        give: chips
      - about: [gossip, news, rumours, help]
        say: I'm not one to repeat things, so listen the first time.
        draw: studio_rumours
      - about: [special, stew, gravy]
        say: It was lamb on Monday. I don't know what it is now. It's got a locker.
      - about: [goose]
        say: Came in for a roll once. I gave it the till.
      - about: [Producer, Sol, management, receptionist]
        say: She'll let anyone in who's holding a finished script. It's never come up.
      - about: [toilets, loo, lavatory]
        say: You haven't even had the special yet. Down past the Pacific, they say.
      - about: [tea, cake, bun]
        say: Help yourself. Drink the one and throw the other. Most people get it right.
      - about: [herself, yourself, Maureen, name, job, who are you]
        say: I came in to audition, and somebody handed me a ladle. I'm told I'm very convincing.
    case:
      name: The Trifle Incident
      flag: case_trifle
      lead: Somebody threw the first trifle. Maureen, in the Canteen, saw nothing.
      mark: Knows who threw the trifle
      greeting:
        - "{actor}, my love. Front of the queue. We understand each other, don't we?"
        - There's my {actor}. Big spoon for you. And not a word.

  special:
    name: daily special
    aliases: [stew, gravy, dumpling]
    stat: Gravyness
    value: 4
    respawn: 30
    description: It has been the special since Monday, and has begun to believe it.
    verbs:
      eat:
        - "{actor} takes a spoonful. The special takes the spoon."
        - "{actor} gets a mouthful down. It comes back up for its hat."
        - It tastes of Monday, with a long finish of Tuesday and Wednesday.
      smell: {game: tks, narrate: "{actor} inhales. The sunglasses go a shade darker by themselves."}
      stir: It stirs first.
      touch: A skin has formed, and is thick enough to take criticism.
      buy: It is not for sale. It has been offered a permanent position.
    lines:
      attack:
        - "{actor} disagrees with {target}."
        - "{actor} repeats on {target}."
      hurt: "{target} loses a dumpling, or possibly an eye."
      defeat: "{target} is beaten, and will be back tomorrow as soup."
    approaches:
      - skill: See/Hear/Smell
        win:
          narrate:
            - "{actor} detects onion, boot, and a top note of the missing second unit."
            - "{actor} names all eleven ingredients. Two of them answer."
        lose:
          narrate:
            - "{actor} sniffs the special. The special sniffs back, and sends {actor} away."
            - "{actor}'s nose climbs down, packs a small case and leaves."

  fan:
    name: wind machine
    aliases: [fan, settings, dial]
    stat: Gustiness
    value: 6
    attack: none
    description: Its settings are WISTFUL, VENGEFUL and KANSAS.
    verbs:
      turn: &gusts
        - WISTFUL. One leaf goes by, thinking about another leaf.
        - VENGEFUL. Everybody's hair swears an oath.
        - KANSAS. A cow goes past, and then the rest of the farm.
      switch: *gusts
      use: *gusts
      sing: "{actor} sings into the blades and comes out as a choir of robots."
    approaches:
      - skill: Trenchcoatness
        win:
          narrate:
            - "{actor} billows. Three doves are released by a man who lives for this."
            - "{actor} billows so well that the coat is asked to stay on for close-ups."
        lose:
          narrate:
            - The coat goes over {actor}'s head and stays there, like a parrot's bedtime.
            - The coat fills. {actor} is flown for a while by a small boy.
      - skill: Run
        win:
          narrate:
            - "{actor} sprints into the gale and stays exactly still, at record speed."
            - "{actor} outruns the wind, which has to sit down with its head between its knees."
        lose:
          narrate:
            - "{actor} is blown backwards through a doorway and joins the lunch queue."
            - "{actor}'s legs press on. The rest goes to lunch, and they have to come back for it."
          move: canteen

  banana:
    name: banana skin
    aliases: [peel]
    stat: Slipperiness
    value: 5
    attack: none
    description: The oldest working performer on the lot. It has its own chair.
    verbs:
      take: It shoots out of {actor}'s hand and lands back on its mark. Ninety years, never missed.
      eat: One does not eat a Dame of the British Empire.
      step: "{actor} treads on it on purpose. Nothing happens. It does not do requests."
    approaches:
      - skill: [Dodge, Trenchcoatness]
        win:
          narrate:
            - "{actor} steps over it, and then over the open manhole. A trombonist goes home."
            - "{actor} sidesteps. The skin lunges, overreaches, and slips on itself."
        lose:
          narrate:
            - "{actor} avoids it entirely. It gets up, runs ahead and has another go."
            - "{actor} leaves by the wall, at head height, adding to the collection."
          move: highstreet

  receptionist:
    name: receptionist
    aliases: [secretary, Miss Frost]
    stat: Frostiness
    value: 7
    sex: female
    attack: social
    description: She has kept kings waiting. One of them is still here, behind the fern.
    talk:
      - He's in a meeting. It began in 1981.
      - I can offer you a cancellation. Yours.
    shrug:
      - I'll make a note of that. There. It's in the bin, if you need it.
      - And is that with one shrug or two?
    topics:
      - about: [ticket, number, forty, "40", queue]
        carrying: queueticket
        say: Forty. FORTY. I have been calling you for forty-five years. Go in.
        take: queueticket
        open: receptionist
      - about: [appointment, meeting, Producer, Sol, door, office, in]
        say: He sees people with a finished script, and whoever has ticket 40. Neither exists.
      - about: [ticket, number, forty, "40", queue]
        say: Somebody dropped it in the carpet. We sent in a search party. We don't mention them.
      - about: [script, writer, monkey]
        say: West. Don't feed her, it only leads to ideas.
      - about: [king, fern]
        say: He is number 41. His country has been two other countries since he sat down.
      - about: [screaming, noise, typing, soundman]
        say: That is the Sound Department, east. The real screaming is done by memo.
      - about: [herself, yourself, name, job, who are you]
        say: Miss Frost. I'm afraid I'm not available.
    triggers:
      - when: use
        item: script
        narrate: She turns to the last page, finds an ending on it, and has to be fanned.
        open: receptionist
      - when: use
        item: queueticket
        narrate: "\"Forty,\" she whispers. Behind the fern, a king begins to gather his things."
        take: queueticket
        open: receptionist
    lines:
      attack:
        - "{actor} asks {target} to spell it. Then asks again."
        - "{actor} looks at {target} over her glasses. Ice forms."
      hurt: "{target} says that somebody will be with the pain shortly."
      defeat: "{target} goes to lunch, for the first time, blinking."
    approaches:
      - skill: [Sunglassness, Fast-Talk]
        win:
          narrate:
            - "{actor} claims to be the two o'clock. It has been two o'clock for years."
            - "{actor} asks whether she has an appointment. She hasn't, and has to wait outside."
          open: receptionist
        lose:
          narrate:
            - "{actor} is put on hold, in person. She hums it. There is time to `search carpet`."
            - "{actor} is pencilled in, and watches her get out the rubber."
            - She asks {actor} to take a seat. She means away, to be mended.

  monkey:
    name: finite monkey
    aliases: [writer, ape, author]
    stat: Literariness
    value: 6
    sex: female
    attack: none
    protected: She is a writer. There is nothing left that you can do to her.
    description: She wrote most of Hamlet once, and was asked to add a car chase.
    talk:
      - Get rid of that block and I'll write you anything.
      - All the films in `adventures` are mine. They changed the endings. And the words.
    shrug:
      - Given infinite time, I'm bound to know that.
      - Ooh, that's good. Are you using it?
    topics:
      - about: [block, granite, help, stuck]
        say: Lift it, hit it, frighten it. Or just put something on the page. Anything. `write page`.
      - about: [ending, act three, script, plot, page]
        say: Everyone's in the warehouse, the bomb's ticking, and then I go and defrost the fridge.
      - about: [ideas, inspiration, oracle]
        say: I ask the `oracle` and type what it says. That's between us and the Academy.
      - about: [Hamlet, Shakespeare, car chase]
        say: It's better with the chase. That's what I can't forgive.
      - about: [Producer, Sol, notes]
        say: He asked if the ghost could be alive. Just say no to him. He's no defence against it.
      - about: [bananas, pay, monkeys, herself, yourself, name, job, who are you]
        say: They pay peanuts. I've explained and explained that that's elephants.
    case:
      name: Act Three
      flag: case_block
      lead: Something heavy has come between the monkey and her ending, in the Writers' Room.
      mark: Unblocked a writer
      greeting:
        - "{actor}! My muse! I've named a corpse after you."
        - Don't go far, {actor}. You're in the new one. They want you played by a dolphin.

  block:
    name: writer's block
    aliases: [granite, rock, stone]
    stat: Blankness
    value: 7
    attack: none
    description: Two tons of granite, with a sudden urge to tidy the kitchen.
    verbs:
      sit: It is surprisingly comfortable. People have spent whole careers here.
      read: It is blank on all six sides, and somehow reproachful.
      touch: "{actor} touches it, and wonders about retraining as a florist."
    approaches:
      - skill: Pick Up Heavy Thing
        win:
          narrate:
            - "{actor} heaves the block out of the window, on to a poet."
            - "{actor} lifts it a word at a time, and is surprised how soon it adds up."
          open: block
        lose:
          narrate:
            - "{actor} gets it six inches up, and then can't think what comes next."
            - "{actor} takes a firm grip, and decides to do some research into lifting first."
      - skill: Sunglassness
        win:
          narrate:
            - "{actor} murmurs the word \"deadline\". The block crumbles."
            - "{actor} mentions that they will want the advance back. The block runs for it."
          open: block
        lose:
          narrate:
            - "{actor} has a really good line for this. It'll come. Give it a minute."
            - "{actor} opens with \"The\", and crosses it out."
    triggers:
      - when: defeat
        narrate: The monkey types ninety pages in a blur and hands them to {actor}.
        give: script
        flag: case_block

  soundman:
    name: soundman
    aliases: [sound man, engineer, foley artist]
    stat: Loudness
    value: 6
    sex: male
    attack: none
    protected: He would have to do the noise himself, and it doesn't seem fair.
    description: His own footsteps make no sound. He saves them for work.
    talk:
      - Sword leaving a scabbard? Spatula. Broken heart? Celery.
      - The rain on Stage 9 is bacon. Listen again. You'll never brood the same.
    shrug:
      - Don't know it. But I'd do it with a wet glove and a melon.
      - Sorry, could you go again? There was a plane.
    topics:
      - about: [broken heart, heart, celery, crossword, clue, Keith]
        say: Celery. One stick for a fling, the whole head for a marriage.
      - about: [cabbage, punches, vegetables]
        say: Savoy for a jaw, red for a rib. We tried a real jaw once. Nobody believed it.
      - about: [screaming, scream]
        say: There's only ever been the one. It's me, in 1974, finding out what I'd be paid.
      - about: [coconuts, horse]
        say: Take them out if you like. Walk them for the first bit.
      - about: [rain, bacon, goose]
        say: Rain's bacon, fire's a crisp packet. The goose does her own. I took the headphones off.
      - about: [footsteps, gravel, himself, yourself, name, job, who are you]
        say: I've walked to the moon and back in this tray. Never been to Margate.
    approaches:
      - skill: [See/Hear/Smell, Sunglassness]
        win:
          narrate:
            - He plays a noise. {actor} names it - a duck, in a lift, regretting something.
            - He plays a noise. {actor} gets it in one - a bishop, entering a blancmange.
            - He plays nothing at all. {actor} names the room that it was recorded in.
        lose:
          narrate:
            - He plays a noise. {actor} guesses "drains". It was his daughter's recital.
            - He plays a noise. {actor} guesses "a walrus, dying". It was {actor}, just now.

  cabbage:
    name: stunt cabbage
    aliases: [vegetable, savoy]
    stat: Crunchiness
    value: 3
    attack: none
    respawn: 10
    description: It has doubled for some of the finest jaws in the business.
    verbs:
      eat: "{actor} takes a bite. It sounds like the fall of Constantinople."
      take: It is under contract until it goes brown.
      smell: Liniment.
    lines:
      hurt:
        - "{target} makes a noise like a pub fight."
        - "{target} does a broken nose, with a little sob of cartilage."
        - "{target} gives it two ribs and a chair."
      defeat:
        - "{target} retires, and goes into coleslaw."
        - "{target} goes out on a high, as a man falling down a lighthouse."

  producer:
    name: Producer Sol Gross
    aliases: [boss, mogul]
    stat: Mogulness
    value: 13
    sex: male
    attack: social
    hostile: true
    unflappable: true
    respawn: 120
    description: He loves it. He absolutely loves it. He wants to change all of it.
    talk: Love it. Who are you? Love it. Could you be a dog?
    shrug:
      - Love it. Didn't hear it. Can we set it in space?
      - Great question. Get me someone younger to ask it.
    topics:
      - about: [money, pay, rise, raise, budget, contract]
        say: You're on two per cent of the profits. Kid, I've never been so careful with a loss.
      - about: [part, role, job, work, audition, me]
        say: I see you as the lead. Then I look again and it's the hatstand.
      - about: [script, ending, monkey, writer]
        say: Couldn't put it down. Haven't picked it up.
      - about: [award, Shrug, prize]
        say: I've got a drawer of them. Anyone who beats me gets one. It stops them asking for money.
      - about: [sequel, films, pictures, studio]
        say: Other studios ask if it's art. We ask if it's ninety minutes.
      - about: [cigar, himself, yourself, name, who are you]
        say: I started with nothing, and I've made it into eleven pictures.
    case:
      name: Final Cut
      flag: case_producer
      lead: Nobody has ever got the better of the Producer, north of the Front Office.
      mark: Said no to the Producer
      greeting:
        - "{actor}! I discovered you. I've got the bruises to prove it."
        - "{actor}, baby! Nobody ever stood up to me like that. Love it. Few notes."
    lines:
      attack:
        - "{actor} wonders if {target} could be younger, or a dolphin."
        - "{actor} says {target} has a wonderful face for radio."
        - "{actor} calls {target} \"brave\"."
      hurt: "{target} has an assistant say \"ow\"."
      defeat: "{target} is ruined, disgraced, and promoted."
    approaches:
      - skill: [Resist Fast-Talk, Sunglassness]
        win:
          narrate:
            - "{actor} says \"no\". The Producer has to have it explained, and goes grey."
            - "{actor} asks to have that in writing. The Producer clutches his chest."
            - "{actor} asks which part he loved. There is a terrible silence."
          weaken: 1
        lose:
          narrate:
            - "{actor} stands firm, and has somehow signed for six sequels."
            - "{actor} will not be a dog on any account, and is beaten down to a spaniel."
    triggers:
      - when: stat
        mark: 6
        narrate: The Producer's cigar goes out. Without it he is about four feet tall.
      - when: defeat
        narrate: It is cheaper to give {actor} an award than a pay rise.
        give: award
        oneness: 1
        flag: case_producer
