# A mortal company with a surgeon and an orderly. How many of the fallen do they save?
# To see the fight without them: --set combatants.*.tactics.aid=never
name: A company with two medics holds a bridge
rules: [core, rocket-tag]

combatants:
  sergeant: { extends: elite-soldier }
  pikeman: { extends: regular-soldier, weapon: spear }
  surgeon:
    extends: medic
    # She leaves the fighting for anyone who is down and bleeding.
    tactics: { aid: during }
  orderly:
    extends: medic
    traits: { medicine: 2 }
    tactics: { aid: after }
  raider: { extends: regular-extra, weapon: axe }
  bowman:
    extends: regular-extra
    traits: { archery: 3 }
    weapon: { extends: long-bow, tags: [ranged, through] } # each hit opens two wounds

sides:
  company: { sergeant: 1, pikeman: 4, surgeon: 1, orderly: 1 } # after the fight, all who stand lend a hand
  raiders: { raider: 11, bowman: 3 }
