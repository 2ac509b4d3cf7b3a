random:
  villains:
    vool:
      billing: herald of the Ninth Galactic Fleet
      minions: landing drones
      motive: The fleet will want $stake when it comes, and it is coming any minute.
      motives:
        thursday: The fleet said that it would be back for me on Thursday. It is not late if there has not been one.
        moon: It was in the fleet's parking space. That will be why they have not stopped.
        slowmo: Have you ever waited for somebody in a city where everything takes six times as long?
        framed: I reported that Earth was defended by terrifying warriors. I think that it may have put them off.
        master: I said, take me to your leader, and it was him. He is the only person here who knows my name.
        outlines: I am making a very long piece of string, with a cup on each end. Somebody will pick up.
        mouse: They go round and round, and one never gets left behind. I did not see why they should have that.
        queue: I have posted the fleet six hundred letters. If I never reach the window, there may be a reply behind it.
        kettle: I was told to watch the skies. There was nothing in them. One has to watch something.
        volcano: It is a flare. They cannot have seen the other ones.
        sea: They said to wait on the blue planet, and there are several. Now I am on the only brown one. I shall stand out.
        marrow: It is the image of my commanding officer. I only wanted somebody to report to.
        goodbye: They did not say it, you know. So they cannot have gone. And now nobody else can, either.
        left: A man in a shop told me that I had been left. I have had the word destroyed.
      signs:
        - text: A small silver gadget is lying here, blinking. It says NO NEW MESSAGES, and the button is worn through.
          details:
            gadget: Sent, four thousand and six. The last one is just "hello?"
        - text: >-
            Admiral Vool has put up a banner here, saying WELCOME FLEET. It has been out in all weathers, and
            the date has been changed in three colours of paint.
          details:
            banner: There is a plate of sandwiches under it, in cling film. You might ask about messages.
      twist: >-
        His antennae droop. "We only stopped for the toilets," he says. "I was looking at the travel
        sweets, and when I came out there was just the space where they had been. I thought, if I conquer
        it, they will have to come back." It was eleven years ago, at Watford Gap.
      options:
        - label: Tell the Admiral that he can stop with you
          end: >-
            He says that it will only be for a night or two, and calls off the invasion. $mended The Admiral is
            good about the washing-up. When the sky does fill with ships, one evening years later, he
            looks for a while, and then draws the curtains and asks whose go it is.
      scene:
        name: People of Earth
        rooms: lair
        text: >-
          Admiral Vool descends on a beam of light, which flickers. "People of Earth! $motive" He looks up
          quickly, but it is only an aeroplane.
        notes: >-
          He keeps threatening them with ten thousand ships, and checking his wrist. Pointing at the sky
          works every time, and should make them feel bad.
        request:
          text: it to look like space
          words: [float, orbit, rocket, star, moon, gravity, laser, comet, saucer, beam, launch, planet]
        hint: >-
          `fight Admiral`, or make him look up with `try shades Admiral`, `fasttalk Admiral` or `try coat
          Admiral`. You might `ask` him about that gadget.
        cast: {npc: villain, grow: 4}
      npcs:
        villain:
          name: Admiral Vool
          stat: Supremacy
          value: 18
          sex: male
          hostile: true
          boss:
            move: Full Impulse
            warning: "{actor} pulls the starting cord on his gauntlet. And again."
            phases:
              - at: 12
                narrate: The Admiral calls down an orbital bombardment. Everybody waits. He says that it is probably the traffic.
                attack: social
                move: The Ultimatum
                warning: "{actor} takes a deep breath, and looks round at each of you."
          description: Seven feet of silver armour, patched at the elbows with Earth corduroy.
          talk: Ten thousand ships will darken your sky. Did you hear something just then? No.
          topics:
            - about: [messages, message, gadget, fleet, banner, sandwiches]
              secret: true
              unless: rumbled
              say: They are very busy. There is no signal in the Crab Nebula. It says DELIVERED. It says READ.
              flag: rumbled
              flair: true
              weaken: 2
          lines:
            attack:
              - "{actor} shakes his disintegrator to get the last bit out, and points it at {target}."
              - "{actor} abducts {target}, by about a yard."
              - "{actor} makes a crop circle in {target}'s hair."
              - "{actor} comes in peace, elbow first."
            hurt: ["{target} leaks something like limeade.", "{target} says that somebody will pay for that, when they get here."]
            defeat: "{target} asks to be beamed up, and stands there with his arms out."
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} looks at the sky and says \"Is that them?\" It is a rotten thing to do.", weaken: 1}
              lose: {narrate: "{actor} is translated as a request for more gravel."}
            - skill: [Trenchcoatness, Throw]
              win: {narrate: "{actor} skims a hubcap past the window. He runs into the glass.", weaken: 1}
              lose: {narrate: "{actor} is scanned, and comes up as loose onions."}
        minion:
          name: landing drone
          stat: Hover
          value: 3
          hostile: true
          description: Alien technology, repaired so often that it is now mostly lawnmower.
          lines:
            attack: ["{actor} takes a sample of {target}.", "{actor} tries to guide {target} in to land, with both bats."]
            defeat: ["{target} is explained as a weather balloon.", "{target} phones home, and gets the machine."]
          approaches:
            - skill: [Sunglassness, Fast-Talk]
              win: {narrate: "{actor} directs it to our leader, who is that bollard.", open: minion}
              lose: {narrate: It finds no sign of intelligent life.}
