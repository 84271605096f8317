# Is 3 motes an upshift fair beside the Dragon-Blooded's 2? Try other prices with:
#   unbowed sweep excellencies --vary charms.solar-excellency.cost.motes=1..6
name: A Solar and a Dragon-Blooded duel with their Excellencies
rules: [pdq-exalted, pdq-core-track, pdq-rocket-tag]

# Both are legal starting characters. `unbowed check excellencies` accounts for their points and XP.
combatants:
  solar: { extends: pdq-night, stunts: { ordinary: 30%, exceptional: 5% } }
  officer: { extends: pdq-dragon-blooded, stunts: { ordinary: 30%, exceptional: 5% } }

sides:
  sun: [solar]
  realm: [officer]
