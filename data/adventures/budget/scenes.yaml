adventures:
  budget:
    name: The Final Cut
    blurb: To save money, both films are now one film. Find the Auditor before you are written off.
    games: [tks, toon]
    scenes:
      merger:
        name: The Merger
        rooms: mergedset
        text: >-
          A memo has come round. To save money, the grim cyber-thriller and the
          jolly cartoon will now be the same film, "Blood Rain Bunny Picnic". You
          have just been introduced to your new partners when some men in brown
          coats start carrying away the horizon.
        notes: >-
          Have each character say what they find most upsetting about the other
          sort. Reward team-ups all evening: a toon makes a fine thrown weapon,
          and a trenchcoat holds three of them.
        hint: "`fight bailiff`. Or `try shoddy bailiff`, or `try shades bailiff`."
        cast: {npc: bailiff, count: 2, extra: 0.5, grow: 0.5}
        triggers:
          - when: defeat
            npc: bailiff
            narrate: Their warrant is signed "The Auditor". This calls for a cup of tea.
            scene: lunch
          - when: start
            narrate: Somebody had better `fight bailiff`, while there is still a floor. `hint` has other ideas.
            rest: shopping

      lunch:
        name: They Got Maureen
        rooms: darkcanteen
        text: >-
          The canteen is dark. A hairnet lies on the floor. Where Maureen stood for
          forty years there is now a vending machine, and it has been given her
          mug. The hippo is sobbing into an assassin. Now it's personal.
        notes: >-
          The machine shoots cans, which a katana blocks and a toon dodges. Maureen
          is inside it, in slot E4, and is mainly annoyed.
        hint: >-
          `fight machine`. Or tip it with `try lift machine`. Or feed it a creased fiver
          with `try coat machine`.
        cast: {npc: vending, grow: 3}
        triggers:
          - when: defeat
            npc: vending
            narrate: >-
              A coil turns, and Maureen drops into the tray. "Top floor," she says.
              "Hit him once for me. And take a rock cake."
            scene: corridor
          - when: out
            narrate: >-
              The machine overheats, gloating, and Maureen lets herself out of the
              back. She mops up the party and points it at the top floor.
            rest: shopping
            scene: corridor

      corridor:
        name: The Proper Channels
        rooms: [channels, screening, cuttingroom]
        text: >-
          The cuts are biting. This corridor is the same corridor as the last
          three, with the plant moved. The music is now one man going "dum dum
          DUM". There are two ways on, and the studio can afford to film only one.
        notes: >-
          The branch. North is a social fight with a focus group; down is a
          physical one with scissors. Each earns a friend who turns up for the boss.
          From here on, do the sound effects yourself, badly.
        hint: >-
          `fight tape`, `wow tape` or `try read tape`, and go `north`. Or `try coat
          chute` or `try jump chute`, and go `down`.
        triggers:
          - {when: enter, room: screening, scene: focus}
          - {when: enter, room: cuttingroom, scene: floor}

      focus:
        name: The Focus Group
        rooms: screening
        text: >-
          The lights come up on some people who were stopped outside a shoe shop
          and promised a voucher. They have watched your whole life so far, and
          they have been given little cards.
        notes: >-
          Social attacks, blocked by Sunglassness and resisted by toons. Base their
          complaints on things the players really did tonight.
        hint: Win them round with `try shades viewer` or `try resist viewer`, or `fight viewer`.
        cast: {npc: viewer, count: 2, extra: 0.5, grow: 0.75}
        triggers:
          - when: defeat
            npc: viewer
            narrate: The party scores 61 per cent, "would watch if it was on".
            flag: fans
            scene: legal
          - when: out
            narrate: >-
              The party scores 4 per cent, and is sent to Legal to be replaced
              with a dog.
            rest: shopping
            scene: legal

      floor:
        name: The Cutting-Room Floor
        rooms: cuttingroom
        text: >-
          You land in a drift of deleted scenes. Here are all the lost subplots,
          the love interests, the bit that explained the ending. They scatter.
          Something is coming, with long, bright legs, and it thinks you drag in the
        notes: >-
          The scissors cut things short, including the text above. Interrupt the
          players' descriptions now and then, and give them a fist for it.
        hint: >-
          `fight scissors`. Or remember what beats them: `try throw scissors`. Or do it
          all in one take: `try coat scissors`.
        cast: {npc: scissors, grow: 3}
        triggers:
          - when: defeat
            npc: scissors
            narrate: The deleted scenes creep out, and point out a plot hole that leads upstairs.
            flag: outtakes
            scene: legal
          - when: out
            narrate: >-
              The rest of the fight is cut. So is the recovery, and the long walk
              upstairs.
            rest: shopping
            scene: legal

      legal:
        name: Legal
        rooms: [legal, accounts]
        text: >-
          One door to go. In front of it stands the studio's solicitor, who puts it
          to you that you resemble, in whole or in part, a number of existing
          properties, and asks you to stop.
        notes: >-
          He starts nothing, and bills for everything. Reading the contract, slipping
          through a loophole and simple violence all work.
        hint: >-
          `try read solicitor`, `try coat solicitor`, `wow solicitor` or
          `fight solicitor`. Then go `north`.
        triggers:
          - {when: enter, room: accounts, scene: boss}
          - when: out
            narrate: The party (hereinafter "the Remains") is forwarded to Accounts, with costs.
            scene: boss

      boss:
        name: The Bottom Line
        rooms: accounts
        text: >-
          The Auditor is a small grey man at a small grey desk. "Nine thousand
          katanas," he says, turning a page. "One piano, daily. Doves." He takes
          off his glasses. "I find that the studio would make more money if it
          made no films. You are a rounding error, and I am going to round you."
        notes: >-
          The boss. Expense hurts him, so the more lavish a description the more
          fists it deserves. At 9 he cuts the colour, and at 4 the adjectives: play
          both straight. A friend from the branch arrives with a breather at 9,
          if the party won there. He has bean counters to hand.
        hint: >-
          Be expensive: `try coat Auditor`, `try shades Auditor`, `try shoddy Auditor`,
          `try lift Auditor` or `throw vase at Auditor`. Or simply `fight Auditor`.
        cast:
          - {npc: auditor, grow: 6}
          - {npc: counter, extra: 0.5, grow: 2}
        triggers:
          - when: defeat
            npc: auditor
            oneness: 2
            end: >-
              The colour comes back, and the adjectives, the lovely, plump, needless
              adjectives. "Blood Rain Bunny Picnic" loses so much money that the
              studio never has to pay tax again. Critics call it "a film". In the
              canteen, an assassin and a hippo push two tables together, and
              Maureen does everybody chips.
          - when: stat
            npc: auditor
            mark: 9
            narrate: The Auditor cancels the colour. Half the party notices no difference.
          - when: stat
            npc: auditor
            mark: 9
            needs: fans
            narrate: The focus group looks in to say it quite likes this bit. It means a lot.
            rest: breather
          - when: stat
            npc: auditor
            mark: 9
            needs: outtakes
            narrate: The deleted scenes rush in and splice in a bit where everyone had a rest.
            rest: breather
          - when: stat
            npc: auditor
            mark: 4
            narrate: The Auditor cancels the adjectives. It is a moment. He has a look on his face.
          - when: start
            narrate: While he looks for his red pen, everyone slips in one last claim for repairs.
            rest: shopping

rooms:
  mergedset:
    name: Stage 9 and a Half
    description: >-
      Rain lashes a row of smiling toadstools. A bluebird is smoking in a doorway.
      The picnic has been laid with pies and katanas.
    warning: Bailiffs. Don't stand still, or you will get a sticker.
    items: [katana, pie]
    details:
      toadstools: They are still smiling, but it no longer reaches the eyes.
      bluebird: It has seen things. Zip-a-dee-doo things.
      memo: It is printed on the back of your contract, to save paper.
      horizon: They can't get it through the door. One of them suggests taking the ends off.
  darkcanteen:
    name: The Refreshment Solutions Area
    description: >-
      The chairs have gone, as they encouraged sitting. Nobody has been able to
      shift the rock cakes, and the cutlery tray is down to katanas.
    warning: The machine dispenses at ninety miles an hour.
    items: [katana, bun]
    details:
      hairnet: Still warm.
      mug: WORLD'S BEST MAUREEN. They have not even rinsed it.
      hippo: The assassin pats her, finding all the pressure points out of habit.
  channels:
    name: The Same Corridor
    description: >-
      Red tape seals the screening room to the north. A chute leads down, marked
      SCENES WE DIDN'T NEED. The stationery cupboard has katanas, if you sign.
    shop: true
    exits:
      north: {to: screening, barred_by: tape}
      down: {to: cuttingroom, barred_by: chute}
    npcs: [tape, chute]
    items: katana
    details:
      plant: It is the hardest-working member of the cast, and has asked for a line.
      cupboard: The pen for signing is on a chain. The katanas are not.
  screening:
    name: The Screening Room
    description: >-
      Twelve seats and a one-way mirror, installed the wrong way round. There is a
      complimentary pie and katana under every seat.
    warning: Members of the public, with opinions.
    items: [katana, pie]
    details:
      mirror: You can see six executives behind it, hiding.
      cards: The boxes go from Poor to Quite Poor.
  cuttingroom:
    name: The Cutting Room
    description: >-
      Knee-deep in celluloid. All the katanas that were cut for a lower
      certificate are here, and a rock cake that blunted the last editor.
    warning: Scissors, running.
    items: [katana, bun]
    details:
      celluloid: Here is the scene in which you had a sister.
  legal:
    name: The Legal Department
    description: >-
      This room (hereinafter "the Room") contains, without limitation, some
      katanas (Exhibit A) and a door to the north. No atmosphere is implied.
    exits:
      north: {to: accounts, barred_by: solicitor}
    npcs: solicitor
    items: katana
    details:
      door: It is a door only for the purposes of this agreement.
      atmosphere: See above.
  accounts:
    name: Accounts
    description: >-
      Everything he has confiscated is stacked here with a ticket on: the horizon,
      the katanas, Thursday. There is a whole shelf of priceless vases.
    warning: You are about to be audited.
    items: [katana, vase]
    details:
      desk: Everything on it is at right angles, including the sandwich.
      thursday: Nobody has missed it yet, but it is only Wednesday.
      glasses: Without them he looks just the same, only less itemised.

items:
  vase:
    name: priceless vase
    kind: missile
    damage: 2
    used_up: true
    lasts: scene
    description: Unique, like the others.
