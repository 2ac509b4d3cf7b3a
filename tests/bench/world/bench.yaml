# Added to the bundled world: two rooms to walk between, and an opponent that lasts.
adventures:
  bench:
    name: Bench
    scenes:
      workout:
        name: The Workout
        rooms: [bench_gym, bench_lounge]
        text: Nobody leaves until the numbers are in.
        cast: bench_dummy
        triggers:
          - {when: defeat, npc: bench_dummy, spawn: bench_dummy, repeat: true}
          - {when: talk, npc: bench_dummy, end: The numbers are in.}
rooms:
  bench_gym:
    name: The Gym
    description: A quiet lounge, but for the fighting. Rubber mats cover most of the evidence.
    shop: true
    exits: {north: bench_lounge}
  bench_lounge:
    name: The Lounge
    description: A quiet lounge. The sofa has been timed, and found to be very slow.
    shop: true
    exits: {south: bench_gym}
npcs:
  bench_dummy: {name: dummy, value: 99}
