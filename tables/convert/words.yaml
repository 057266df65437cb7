mapping:
  boons: [8, 13, 18]
  beast_below: 9
  sizes: {}
  people: []
  cards: {}
  weaknesses: {}
ability_themes: {}
