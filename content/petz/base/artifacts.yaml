artifacts:
  - name: Cooking for Things
    abilities:
      - when: acquired
        do: {one_of: [{extra_card: green}, {extra_card: purple}]}
    icon: book-open-variant
    flavor: Serves one, to four.

  - name: Who's a Good Horror?
    abilities:
      - when: acquired
        do: {one_of: [{extra_card: red}, {extra_card: yellow}]}
    icon: book
    flavor: With a chapter on getting your arm back.

  - name: Straw and Its Uses
    abilities:
      - when: acquired
        do: {one_of: [{extra_card: green}, {extra_card: red}]}
    icon: scroll-unfurled
    flavor: Volume nine.

  - name: Parlour Hexes
    abilities:
      - when: acquired
        do: {one_of: [{extra_card: yellow}, {extra_card: purple}]}
    icon: burning-book
    flavor: Fun for all the familiars.

  - name: Mood Barometer
    abilities:
      - when: before_draw
        do: {redraw: 3}
    icon: compass
    flavor: Tap it until it says something nicer.

  - name: Ten-Foot Scoop
    abilities:
      - when: care
        do: {clean: 2}
    icon: shovel
    flavor: For what you would not touch with one.

  - name: Very Thick Mittens
    abilities:
      - when: care
        do: {guard: 2}
    icon: hand
    flavor: Joined by a string, through two imps.

  - name: Bottomless Coffee Pot
    abilities:
      - when: care
        do: {double_imp: 1}
    icon: coffee-mug
    flavor: One imp has not blinked since spring.

  - name: The Judge's Diary
    abilities:
      - when: exhibition
        do: {influence: 0.5}
    icon: quill-ink
    flavor: We would never read it aloud.

  - name: Pet Glacier
    abilities:
      - when: acquired
        do: {one_of: [{hold: vegetables}, {hold: meat}]}
      - when: ageing
        do: {preserve: true}
    icon: ice-cube
    flavor: House-trained, apart from the puddle.
