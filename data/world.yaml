world:
  name: Adequate Pictures
  start: yard
  table_room: greenroom
  welcome: |-
    Welcome to Adequate Pictures. Stage 9 is a city where it always rains.
    Stage 10 is a town where it rains anvils. They share a canteen. You're on.
  guest_names:
    tks: [
      Vex Mortgage, Nyx Overdraft, Dirk Firewall, Raven Kevin, Cass Cading,
      Null Pointer, Jet Lagg, Blade Henderson, Ash Wednesday, Sable Cable,
      Kernel Panic, Rex Regex, Onyx Pam, Dusk Bunny, Hex Wrench, Slate Tuesday,
      Echo Echo, Cipher Susan, Grim Colin, Lance Corporate, Volta Face,
      Neon Leon, Midnight Geoff, Vanta Blaque, Edge Case, Zero Hours,
      Ctrl Alt Denise, Stark Contrast, Rogue Semicolon, Shiv Ering, Dark Mode,
      Mona Chrome, Flint Deadline, Wraith Sandra, Sudo Nym, Cobalt Nigel,
      Bleak Friday, Dee Fragment, Crash Barrier, Tess Eract, Static Cling,
      Havoc Jenkins, xX Gerald Xx, Noir Thanks,
    ]
    toon:
      - Biff Crumpet, badger
      - Dotty Wallop, hen
      - Sir Loin, bull
      - Mabel Kaboom, moth
      - Ollie Oops, octopus
      - Fitz Gibbon, gibbon
      - Gladys Twang, goat
      - Humphrey Thud, hippo
      - Pip Squelch, frog
      - Noodles Malone, ferret
      - Captain Damp, haddock
      - Winnie Bago, horse
      - Clive Alive, possum
      - Tilly Topple, giraffe
      - Barry Cuda, fish
      - Enid Blunder, mole
      - Rusty Gusset, robot
      - Lord Fumble, lobster
      - Peggy Boing, kangaroo
      - Norris Minor, vole
      - Connie Fetti, parrot
      - Stan Pede, wildebeest
      - Auntie Lope, antelope
      - Wally Bungle, walrus
      - Doris Day-Old, bun
      - Monty Zoomer, snail
      - Hattie Trick, rabbit
      - Al Paca, llama
      - Beryl Sting, wasp
      - Ned Flannel, sloth
      - Queenie Splat, pigeon
      - Otto Matic, otter
      - Prudence Nope, lemming
      - Chip Butty, seagull
      - Flo Tilla, duck
      - Major Hiccup, toad
      - Sid Ways, crab
      - Bunty Clang, armadillo
      - Terry Dactyl, dinosaur
      - Maud Lynn, bloodhound
      - Ivor Plan, weasel
      - Dennis Elbow, flamingo
      - Little Enormous, shrew
      - Polly Filler, woodpecker
