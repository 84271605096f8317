# Rocket Tag triples the track, but not the pace of healing. What does that do to a hero who must fight again?
name: Three fights in a week
rules: [core, rocket-tag]

combatants:
  hero: { extends: starting-solar }

sides:
  sun: [hero]
  patrol: { elite-soldier: 3 }
  hunters: [starting-dragon-blooded]
  summoned: [demon]

scenes:
  - { name: Roadblock, fight: [sun, patrol] }
  - { name: A night's sleep, rest: 8 hours }
  - { name: The Wyld Hunt, fight: [sun, hunters] }
  - { name: In hiding, rest: 6 days, activity: relaxed }
  - { name: The demon, fight: [sun, summoned] }
