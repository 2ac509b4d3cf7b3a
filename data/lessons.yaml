# In this order, nobody is sent back to the ninja hurt, or while he is still lying down.
lessons:
  - deed: attack
    games: tks
    text: >-
      Type `fight ninja`. He is paid for this. Low rolls win: get your attribute
      or under, and beat his roll.
  - deed: attack
    games: toon
    text: >-
      Type `fight ninja`. He is paid for this. Low rolls win: get your skill or
      under, and beat his roll twice in three.
  - deed: win
    text: >-
      Keep on with `fight ninja` until he lies down. Nobody dies here, and `shop`
      mends you afterwards.
  - deed: try
    games: tks
    text: >-
      There is more to life than swords. `look door` shows what works on it:
      `try coat door` is deft, and `wow door` is charming.
  - deed: try
    games: toon
    text: >-
      You have 23 skills, all on your `sheet`. `look door` shows which of them
      work on it. Then `try sleight door`.
  - deed: rest
    text: >-
      Type `shop` to mend everything, on expenses. Away from a shop, a `breather`
      after a fight mends a little.
  - deed: oneness
    games: tks
    oneness: 1
    text: >-
      Now `shout I AM THE ONE`. Your next roll is three dice, less the worst. It
      costs 1 Oneness, but the studio pays for your first.
  - deed: describe
    games: tks
    text: >-
      Back to the ninja, and say how: `fight ninja by vaulting over the barrel`. Other players
      vote `cool` or `sucks`, and every vote moves your roll. Alone, the `audience` does.
  - deed: describe
    games: toon
    text: >-
      Back to the ninja, and say how: `fight ninja by leaping out of the barrel with a haddock`.
      Other players can cheer with `cool`, or be honest with `sucks`. Alone, you have an `audience`.
  - deed: get
    games: tks
    text: >-
      Blades break at Katananess 0, so carry a spare: `get katana`. And if you tire
      of being asked how to block, `stance best` decides for you.
  - deed: get
    games: toon
    text: "Never go out without a pie: `get pie`."
  - deed: talk
    text: "The staff know things: `talk Brenda`."
  - deed: move
    text: >-
      Go `north` to the canteen. Wherever you are, `map` draws what is near, `hint`
      finds you something to do and `home` brings you back.
  - deed: adventure
    text: >-
      When you want a starring role, `adventures` lists the films, and `start rain`,
      `start gravity` or `start budget` puts you in one.
