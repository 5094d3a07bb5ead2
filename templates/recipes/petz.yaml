# What a designer wants, and what to add to a set that uses the base set. The first piece is the
# one that was wanted. docs/cookbook.md is made from these files.
- want: a pet that earns its keep
  write: |
    pets:
      - name: Truffle Snuffler
        diet: herbivore
        bars: [green, green, yellow, red, green, purple, yellow]
        abilities:
          - {when: after_care, if: {needs_met: true}, do: {gain: {gold: 1}}}
- want: a cage that softens suffering
  write: |
    cages:
      - name: Padded Hutch
        strength: 1
        antimagic: 1
        abilities:
          - {when: {would: suffer}, limit: once_per_round, do: {amount: {less: 1}}}
- want: an artifact that shows what is coming
  write: |
    artifacts:
      - name: Gossiping Mirror
        abilities:
          - {when: round_starts, do: {look_at: customer}}
