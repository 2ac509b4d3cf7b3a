flavour:
  toon_hit:
    - "{actor} produces a mallet from behind a much smaller mallet."
    - "{target} gets it with a noise like a dropped drum kit."
    - "{actor} winds up for so long that the seasons change. Pow."
    - "The word BLAM appears, and falls on {target} too."
    - "{actor} asks {target} to hold something. It is fizzing."
    - "{target} goes up like a fairground weight. Ding."
    - "{actor} scores a direct hit, and is handed a teddy."
    - "{target} takes the shape of a frying pan, and keeps it a while."
    - "A dust cloud rolls by, with bits of {target} waving from it."
    - "{actor} chalks an X under {target} and looks at the sky."
    - "{actor} lets {target} have it. It is gift-wrapped."
    - "It bounces off four walls and a cow, and finds {target}."
    - "{target} vibrates for some time, in E."
    - "A lump rises on {target}. A tiny climber plants a flag."
    - "{actor} borrows the edge of the screen and twangs it."
    - "It is too violent to show. Here is a picture of a meadow."
    - "{actor} throws in the kitchen sink, with the washing-up."
  toon_miss:
    - "{actor} misses, keeps spinning, and strikes oil."
    - "{actor} hits a dotted outline of {target}."
    - "{actor} holds up a small sign that says OOPS."
    - "A long way off, a cow says \"Ow\"."
    - "{actor} consults the blueprint. It is a menu."
    - "{actor} runs on the spot, and the rug leaves instead."
    - "The drummer had a cymbal ready, and puts it down."
    - "Nothing happens, and {actor} is tempted to look inside."
    - "{actor} turns briefly into a large lollipop."
    - "{actor} finds the small print: NOT FOR USE ON ANYTHING."
    - "{actor} misses by a mile. A surveyor confirms it."
    - "The trombonist plays four notes, each lower than the last."
    - "{actor} reaches for a mallet and comes up with a leek."
    - "{actor} looks at the audience for a long, long moment."
  toon_hurt:
    - "{target} folds up like a concertina and wheezes off a waltz."
    - "{target} is flattened, and reinflates by the thumb."
    - "{target}'s eyes spin and come up two lemons."
    - "{target} cracks all over, like a cheap teapot."
    - "{target} takes a drink of water, and becomes a fountain."
    - "{target}'s outline has to go back for the colouring."
    - "{target} is driven into the ground like a tent peg."
    - "{target} picks up the nose and puts it on upside down."
    - "{target} says \"That didn't hurt\", and goes behind a tree to yell."
    - "{target} is black with soot, apart from two blinks."
    - "{target}'s teeth leave, in single file."
    - "{target} is knocked into next week, and comes back with a paper."
    - "Two sticking plasters appear on {target}, in a cross."
    - "{target} rolls round and round like a dropped plate."
  toon_boggle:
    - "{actor}'s jaw hits the floor and has to be wound back up."
    - "Small birds circle {actor}, waiting for clearance to land."
    - "{actor}'s eyes go out for a closer look."
    - "A light bulb appears over {actor}, and blows."
    - "{actor}'s brain hangs up a sign: BACK IN 5 MINS."
    - "{actor} does a double take, and then a third for safety."
    - "A cuckoo comes out of {actor}'s forehead and resigns."
    - "{actor} tries to say something, and it comes out as bubbles."
    - "A question mark grows over {actor} and has kittens."
    - "{actor} counts on both hands and gets a remainder."
    - "{actor} would like to go round again, please, Mother."
    - "Steam comes out of {actor}'s ears. Somebody makes tea."
  toon_fall:
    - "{actor} goes stiff, and over. Somebody shouts \"Timber\"."
    - "{actor} lies down, holding a lily kept for the purpose."
    - "{actor} crumbles into a neat pile, with the eyes on top."
    - "{actor} is rolled up and put in the umbrella stand."
    - "A small white flag comes out of {actor}, and also faints."
    - "{actor}'s ghost sets off with a harp, and is told to sit down."
    - "{actor} deflates, twice round the room."
    - "Two mice arrive with a stretcher and take {actor}'s hat."
    - "{actor} makes a farewell speech, and an encore, and drops."
    - "A black circle closes in on {actor}, and pinches."
    - "{actor} drifts to the ground from side to side, like a receipt."
    - "{actor} is out for the count. The count is flattered."
  toon_shop:
    - "{actor} posts a coupon. The parcel arrives before the hand is out."
    - "{actor} is rubbed out and drawn again by someone better."
    - "{actor} is pumped back up to thirty pounds per square inch."
    - "{actor} unzips, steps out, and puts on a fresh {actor}."
    - "{actor} goes through the mangle the other way."
    - "{actor} buys new gloves. They come with hands in."
    - "{actor} is bandaged from head to foot, and fine in the next shot."
    - "{actor} pays with a moth."
    - "{actor} has the dents knocked out, and keeps them in a bag."
    - "{actor} gets a second coat of paint."
    - "{actor} drinks a tonic and goes off like a factory hooter."
    - "{actor} is shaken out like a duvet and is all there again."

gags:
  - text: "{actor} and {target} are tied in a bow. It takes a passing scout to undo them."
  - text: "{actor} and {target} come out of the dust cloud wearing each other's heads."
  - text: A piano falls on {actor} and {target}, followed by the stool and the pianist.
    damage: 2
  - text: "{actor} and {target} find that they have been waltzing for some time."
  - text: The floor, which has been sawn round, takes {actor} and {target} with it.
    damage: 1
  - text: "{actor} and {target} open tiny umbrellas. The anvil appreciates the gesture."
    damage: 2
  - text: The film jams. A huge thumb puts {actor} and {target} back in, upside down.
  - text: "{actor} and {target} step on the same rake, from opposite ends."
    damage: 1
  - text: A marching band goes over {actor} and {target}. The tuba comes back for its hat.
    damage: 1
  - text: "{actor} and {target} are accidentally married by a short-sighted vicar."
  - text: The animator goes to lunch, leaving {actor} and {target} in pencil.
  - text: "{actor} and {target} pass a lit bomb back and forth until both insist on it."
    damage: 2
  - text: A stork delivers {actor} and {target} to a surprised couple in Hull.
  - text: "{actor} and {target} are baled, labelled and awarded third prize."
  - text: A long hook takes {actor} and {target} off. The next act is worse, so they return.
  - text: "{actor} and {target} are hit by a train. There is no track. It is very sorry."
    damage: 2
  - text: The background runs out, and {actor} and {target} must wait while it dries.
  - text: "{actor} and {target} swap voices, and neither will give the other's back."
  - text: Bees form an arrow, point it at {actor} and {target}, and then form a mallet.
    damage: 1
  - text: "{actor} and {target} roll downhill into a snowball, in June, on the flat."
    damage: 1
  - text: A safe lands on {actor} and {target}. Neither can remember the combination.
    damage: 1
  - text: "{actor} and {target} are interrupted by a word from the sponsor. It is \"gravy\"."
  - text: Somebody's mother arrives and bangs {actor} and {target} together.
    damage: 1
  - text: "{actor} and {target} shake hands, and are both wearing the buzzer."
    damage: 1
  - text: A very small cloud rains on {actor} and {target}, and then throws a very small fit.
  - text: A goose looks at {actor} and {target}. That's all. That's enough.
    damage: 1
