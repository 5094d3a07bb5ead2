# Rooms ask for throws of stance, distance and path, and monsters for throws of hand and eye,
# so that a room and its monster can always be combined. The penalties are guesses.
throws:
  - {name: Eyes Shut, icon: "mdi:eye-off", penalty: 25, needs: eyes, how: Close your eyes before you throw.}
  - {name: Weak Hand, icon: "mdi:hand-back-left", penalty: 15, needs: throwing hand, how: Throw with the hand that you trust less.}
  - {name: Neighbour's Hand, icon: "mdi:handshake", penalty: 30, needs: throwing hand, how: Put the die in a neighbour's hand and steer their wrist.}
  - {name: Both Palms, icon: "mdi:hands-pray", penalty: 14, needs: [throwing hand, other hand], how: Press the die between your palms and let it go from there.}
  - {name: Flick, icon: "mdi:gesture-tap", penalty: 22, needs: [other hand, release], how: Rest the die on one hand and flick it off with the other.}
  - {name: Puff, icon: "mdi:weather-windy", penalty: 35, needs: release, how: Blow the die off your open hand.}
  - {name: Slap, icon: "mdi:hand-wave", penalty: 45, needs: [other hand, release], how: Toss the die up and slap it down in midair.}
  - {name: Spin, icon: "mdi:rotate-right", penalty: 12, needs: release, how: Send the die off spinning on a corner.}
  - {name: Elbow, icon: "mdi:arm-flex", penalty: 28, needs: release, how: Balance the die on your elbow and tip it off.}
  - {name: Nose, icon: "mdi:face-man-profile", penalty: 33, needs: release, how: Roll the die off your nose.}
  - {name: Header, icon: "mdi:head", penalty: 42, needs: release, how: Send the die to the table off your head.}
  - {name: Under a Leg, icon: "mdi:karate", penalty: 18, needs: stance, how: Lift a leg and throw from beneath it.}
  - {name: From Below, icon: "mdi:table-furniture", penalty: 16, needs: path, how: Let go of the die below the height of the tabletop.}
  - {name: On the Floor, icon: "mdi:meditation", penalty: 24, needs: stance, how: Sit on the floor to throw.}
  - {name: Facing Away, icon: "mdi:human-handsdown", penalty: 27, needs: facing, how: Turn your back on the table. You may look over a shoulder.}
  - {name: Jump, icon: "mdi:human-handsup", penalty: 13, needs: stance, how: Let go while both feet are off the ground.}
  - {name: Half-Turn, icon: "mdi:dance-ballroom", penalty: 38, needs: [stance, facing], how: "Jump, turn half round, and throw before you land."}
  - {name: Step Back, icon: "mdi:shoe-print", penalty: 10, needs: distance, how: Throw from one long step behind your place.}
  - {name: Two Bounces, icon: "mdi:numeric-2-circle", penalty: 17, needs: path, how: The die must strike the table twice before the target.}
  - {name: Rebound, icon: "mdi:arrow-u-left-top", penalty: 32, needs: path, how: Stand a box by the target. The die must glance off it.}
  - {name: Hurdle, icon: "mdi:fence", penalty: 20, needs: path, how: Prop a card upright on the table and bounce the die over it.}
  - {name: Catapult, icon: "mdi:cards-playing", penalty: 40, needs: [throwing hand, release], how: Bend a card back and launch the die from it.}

targets:
  - name: The Bullseye of Doom
    diameter_mm: 340
    rings:
      - {value: 1, odds: 25}
      - {value: 2, odds: 26}
      - {value: 3, odds: 22}
      - {value: 4, odds: 14}
      - {value: 5, odds: 7}
    spots: {value: 6, count: 4, ring: 1, odds: 4}
    holes: {count: 4, ring: 2}
    bones: {count: 4, ring: 1}
    bullseye: {value: 10, odds: 2}
