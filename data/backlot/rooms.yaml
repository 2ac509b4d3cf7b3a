# The backlot is the middle three columns of the map, with the yard at its heart.
rooms:
  yard:
    name: The Stunt Yard
    description: >-
      Crash mats, a barrel of spare katanas and a trolley of pies. A stunt ninja
      waits on a chalk cross, doing the crossword. Try `fight ninja`: he likes
      to feel needed. The kiosk mends anything if you `shop`, and `hint` always
      has an idea.
    shop: true
    exits: {north: canteen, south: gate, west: wardrobe, east: props}
    npcs: [stuntman, brenda, practicedoor]
    items: [katana, pie]
    details:
      crossword: Every answer is SILENCE. He has had to write quite small.
      kiosk: A sign says "0 DAYS SINCE THE LAST ACCIDENT". It is carved in stone.
      mats: Each has a dent in it the exact shape of Keith.
      barrel: PLEASE RETURN BOTH HALVES.
      trolley: Like all trolleys, it pulls to the left, towards a face.
      cross: It marks where he stands. A larger one, some way off, marks where he lands.
    hint: >-
      `fight ninja` to warm up and `shop` to mend. Then go `north` to the
      canteen: the rainy city is west of it and the cartoon town is east.

  greenroom:
    name: The Green Room
    description: >-
      It is beige. Your table has it to itself, with a sofa, a rack of spare
      katanas and a hatch where you can `shop`. `fight robot` while the others
      turn up, then pick a film from `adventures`.
    shop: true
    npcs: robot
    items: [katana, pie]
    details:
      sofa: It has been in forty films, and had a bigger part than you in most.
      hatch: A hand comes out, mends whatever is nearest, and goes in again.
      rack: Take one. They breed.
    hint: >-
      `start rain` for katanas, `start gravity` for cartoons, or `start budget`
      for both at once.

  gate:
    name: The Main Gate
    description: >-
      ADEQUATE PICTURES, says the arch, and underneath, in gold, "That'll Do".
      The studio lion left in 1958 and the logo is now a tortoise. A guard
      protects the lot from the public, who are not trying to get in.
    exits: {north: yard, east: tank}
    npcs: [guard, tourist]
    details:
      tortoise: It began its roar in March. Everyone is very excited.
      arch: It is plywood on this side and, to save money, nothing on the other.
      public: Both of them are waiting for a bus.
    hint: >-
      Be famous at somebody: `wow tourist` or `fasttalk tourist`. The guard's
      pockets answer to `try sleight guard` or `try coat guard`.

  tank:
    name: The Pacific Ocean
    description: >-
      Forty feet long and three feet deep, with the horizon on castors. A
      clockwork shark goes round and round on a rail. It has been in one hit and
      six sequels, and would like to direct.
    exits: {west: gate}
    npcs: shark
    details:
      horizon: Somebody has left a mug on it.
      water: It has played the Atlantic too, but feels it was miscast.
      key: It has about two sequels left in it.
    hint: >-
      Race it with `try swim shark`. Jump it with `try coat shark`. Or `fight shark`, if
      you have 8 points of something to spare.

  wardrobe:
    name: Wardrobe
    description: >-
      On the left, four hundred yards of black leather. On the right, nine
      thousand white gloves, each a finger short. Mr Hem patrols the border with
      a mouthful of pins. You can `shop` here, if you hold still.
    shop: true
    exits: {east: yard}
    npcs: [hem, mirror]
    items: katana
    details:
      gloves: Nobody asks where the other fingers went. There is a drawer.
      leather: It creaks when anyone says anything cheerful.
      pins: He started the day with forty.
    hint: >-
      Practise your look with `wow mirror`. Catch it out with `try spot mirror`. `talk
      Hem` for advice, through pins.

  props:
    name: The Prop Store
    description: >-
      Shelves run up into the dark, labelled SWORDS, SWORDS (RUBBER) and SWORDS
      (WE THOUGHT THEY WERE RUBBER). Help yourself to a raygun. In the middle of
      the floor, given plenty of room by the mice, a parcel is ticking.
    exits: {west: yard}
    npcs: parcel
    items: [katana, raygun, clapper]
    details:
      shelves: A rifle hangs on the end one. It will have gone off by act three.
      swords: The third shelf has a first-aid box on it, and a thumb.
      mice: They have their fingers in their ears.
    hint: >-
      `try identify parcel`, `try disarm parcel` or `try coat parcel`, and mind your
      eyebrows. The raygun is yours for the asking: `get raygun`.

  canteen:
    name: The Canteen
    description: >-
      Assassins queue with trays behind a hippo in a tutu. Nobody has mixed the
      tables since the Trifle Incident. Drizzle blows in from Stage 9, to the
      west, and xylophone from Stage 10, to the east. The management is north.
    exits: {south: yard, west: stage9, east: stage10, north: reception}
    npcs: [dinnerlady, special]
    items: [tea, bun]
    details:
      ceiling: Some of the trifle is still up there. So is one of the assassins.
      hippo: She is only doing this until the Chekhov comes through.
      assassins: Nobody saw them join the queue, and yet they are ahead of you.
      menu: CHIPS. Underneath, for vegetarians, CHIPS.
      tables: One side has its back to the wall. The other has been sawn round from below.
    hint: >-
      `talk Maureen` for the gossip. `try smell special` or `fight special` for
      lunch. Then `west` for ninjas or `east` for anvils.

  stage9:
    name: Outside Stage 9
    description: >-
      Water seeps under a hangar door marked NEO-CROYDON: NO SMILING BEYOND THIS
      POINT. A wind machine stands by the step so that nobody has to go in with
      a limp coat. The city is west.
    exits: {east: canteen, west: street}
    npcs: fan
    details:
      door: Somebody has drawn a smiley face on it, and been made to apologise.
    hint: Billow with `try coat machine` or `try run machine`, then go `west`.

  stage10:
    name: Outside Stage 10
    description: >-
      The door is marked LITTLE CLONKING: PLEASE LEAVE YOUR PHYSICS AT THE DESK.
      It is seldom used; the wall beside it is full of holes shaped like people
      in a hurry. A banana skin lies in wait. The town is east.
    exits: {west: canteen, east: highstreet}
    npcs: banana
    details:
      holes: Rabbit, duck, duck, hippo, piano, solicitor.
      door: It is in mint condition.
      desk: Handed in today - two momentums and somebody's inertia, which won't budge.
    hint: Get past in style with `try dodge banana` or `try coat banana`, then go `east`.

  reception:
    name: The Front Office
    description: >-
      The carpet is deep enough to lose a child actor in. Typing comes from the
      west and screaming from the east, both at the usual level. North is the
      Producer's door, and in front of that, since 1981, is the receptionist.
    exits:
      south: canteen
      west: writers
      east: foley
      north: {to: office, barred_by: receptionist}
    npcs: receptionist
    details:
      carpet: Something in it asks whether it has missed its audition.
      fern: The king behind it asks whether they have called 41 yet.
      door: The star on it is the only one he has ever made.
    hint: >-
      To get north, `wow receptionist`, `fasttalk receptionist` or
      `sneak receptionist`. The Producer is a boss, so bring friends.

  writers:
    name: The Writers' Room
    description: >-
      The studio ordered infinite monkeys and could afford one. She sits at a
      typewriter with her head in her hands. Between her and the last page
      stands a block of solid granite, which was not there when she started.
    exits: {east: reception}
    npcs: [monkey, block]
    details:
      typewriter: The page says "To be, or not to bananana". So close.
      page: It says ACT THREE, and has done for so long that it has faded.
    hint: >-
      Shift it with `try lift block`, `wow block` or `fight block`. Then
      `talk monkey`.

  foley:
    name: The Sound Department
    description: >-
      Every punch in the studio's history has happened here, to a cabbage. The
      soundman stands in a tray of gravel, walking on the spot, on behalf of
      somebody far better looking.
    exits: {west: reception}
    npcs: [soundman, cabbage]
    items: coconuts
    details:
      gravel: It has been every driveway you ever dreaded.
    hint: >-
      `fight cabbage`, for art. `try listen soundman` or `wow soundman` for a quiz. To
      go for a gallop, `try ride coconuts` or `try coat coconuts`.

  office:
    name: The Producer's Office
    description: >-
      The desk is so large that the far side has different weather. Behind it
      sits a cigar, and behind that the Producer, who has not seen your work and
      has a few thoughts about it.
    warning: The Producer gives notes, and they sting.
    exits: {south: reception}
    npcs: producer
    items: katana
    details:
      desk: There are two trays, marked NO and SEQUEL.
      cigar: It has its own agent, and is thinking of going solo.
    hint: >-
      `fight producer`. Or say no to him, with `try resist producer` or `try shades
      producer`. There is no shame in `flee`, only a memo.
