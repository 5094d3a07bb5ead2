# An expansion for the base set: a fair that comes to town at midnight, in three linked dungeons.
game: party
id: fair
name: The Midnight Fair
version: "1"
description: >-
  A fair comes to town at midnight, and the prizes bite. An expansion for Dungeon Party, in three
  linked dungeons.
uses: [base]
tags: [prize]

booklet:
  color: purple
  story: |
    Nobody saw the wagons. At dusk the common was all thistles, and at midnight it had a wheel, a
    railway and a tent as tall as the church. By one o'clock the whole town had gone to look, and by
    two nobody had come back.

    You missed it, because you were in the pub. That makes you the only people left to ask for the
    town back, and the man at the gate has been keeping your tickets.

    > *Admit one.* The management does not say **to what**.
  pages: [pages/showmans-notes.md]

keywords:
  - name: Encore N
    abilities: [{when: dies, limit: once_per_encounter, do: {heal: N}}]
  - name: Wind-Up N
    abilities: [{when: round_ends, do: {modify: {damage: N}, until: battle_ends}}]
  - name: Top Billing
    abilities: [{forbid: [targeted], to: {each: other_monster}}]
  - name: Dizzy
    abilities: [{when: before_bounce, do: {handicap: weak_hand}}]
  - name: Sticky
    abilities: [{modify: {damage: -1}}]
