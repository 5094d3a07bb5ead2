# A Last Lantern set. Try `delvekit check .` and `delvekit play .` in this folder.
game: lantern
name: The Crypt
uses: [base]                         # borrow whatever you do not write yourself

rooms:
  - name: Bone Pit
    danger: 4                        # a roll below this is a stumble
    icon: skull
    abilities:
      - when: stumbles               # or turn_starts
        do: {hurt: 1, to: {choose: delver}}

dungeons:
  - name: The Crypt
    oil: 2
    rooms: [wet-steps, bone-pit, lamp-store, rope-bridge]
