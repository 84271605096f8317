# The cost of PDQ's Charms alone. scenarios/excellencies.yaml adds stunts and Special Moves to every roll.
combatants:
  solar:
    type: solar
    qualities: &qualities
      Caste: { rank: good, use: caste }
      Sword: { rank: master, use: [attack, defense] }
      Hardy: { rank: expert, use: toughness }
      Mail: { rank: good, use: armor-like }
      Stubborn: { rank: good, use: will }
      Sailor: expert
      Vain: poor
    charms: [perfect-defense, solar-excellency, fire-and-stones-strike]
    combos: [[solar-excellency, fire-and-stones-strike]]
  officer: { type: dragon-blooded, motes: 24, qualities: *qualities, charms: [dragon-blooded-excellency] }
sides: { sun: [solar], realm: [officer] }
