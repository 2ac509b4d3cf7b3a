lessons:
  - deed: attack
    text: Type `fight ninja`. He is paid for this.
  - deed: win
    games: tks
    text: >-
      Low rolls win: get your attribute or under, and beat the other roll.
      Keep going with `fight ninja` until he lies down.
  - deed: win
    games: toon
    text: >-
      Low rolls win: get your skill or under, in two exchanges out of three.
      Keep going with `fight ninja`. If you Fall Down, you get up again.
  - deed: oneness
    games: tks
    oneness: 1
    text: >-
      Now `shout I AM THE ONE` and then `fight ninja`. You roll three dice and
      drop the worst. It costs 1 Oneness, but the studio pays for your first.
  - deed: describe
    games: tks
    text: >-
      Say how you do it: `fight ninja without spilling my tea`. Other players
      can vote `cool` or `sucks`, and every vote moves your roll.
  - deed: describe
    games: toon
    text: >-
      Say how you do it: `fight ninja with a surprisingly large haddock`. Other
      players can cheer with `cool`, or be honest with `sucks`.
  - deed: try
    games: tks
    text: >-
      Once the fight is over, there is more to life than swords. `look door`
      shows what works on it: `try coat door` is deft, `wow door` is charming.
  - deed: try
    games: toon
    text: >-
      You have 23 skills, all on your `sheet`. Once the fight is over,
      `look door` shows which of them work on it. Then `try sleight door`.
  - deed: rest
    text: >-
      Dented? A `breather` after a fight mends a little. In a shop, such as the
      Stunt Yard (`home`), `shop` mends the lot, and it's on expenses.
  - deed: get
    games: tks
    text: Blades break at Katananess 0. Carry a spare from the yard with `get katana`.
  - deed: get
    games: toon
    text: Never go out without a pie. In the yard, `get pie`.
  - deed: talk
    text: The staff know things. In the yard, `talk Brenda`.
  - deed: move
    text: >-
      Go `north` from the yard to the canteen. Wherever you are, `map` draws
      what is near, `hint` finds you something to do and `home` brings you back.
  - deed: adventure
    text: >-
      Ready for a starring role? `adventures` lists the films. Get a table with
      `table new Matinee`, then `start rain`, `start gravity` or `start budget`.
