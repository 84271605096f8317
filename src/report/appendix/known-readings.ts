/** Where the texts are unclear, and whom each choice of ours affects. The rules pages give them in full. */
import { isExtra } from '../../game/combatant.js';
import { usesTrack } from '../../game/rules.js';
import {
  aidBy,
  all,
  ambush,
  anyCharm,
  anyone,
  anyScene,
  bashing,
  bleeds,
  bleedsByTurns,
  clots,
  contested,
  coordinates,
  crowded,
  either,
  exalted,
  flurries,
  internal,
  multiplied,
  onTrack,
  pdq,
  pdqScenes,
  severalIncaps,
  type Test,
  where,
} from './bearings.js';

export interface Reading {
  text: string;
  bears: Test;
  /** Whether a variant still follows it. Without this, it always does. */
  holds?: Test;
  /** An edit that reads it another way. */
  otherwise: string;
}

export const READINGS: Reading[] = [
  {
    text: 'A bleeder rolls to clot on every tick, as Rocket Tag words it. Once in each interval is much deadlier, and nearer to what its author describes.',
    bears: clots,
    holds: where(({ bleeding }) => bleeding.clot.every === 'tick'),
    otherwise: 'rules.bleeding.clot.every=interval',
  },
  {
    text: 'The clot roll takes the wound penalty.',
    bears: clots,
    holds: where(({ bleeding }) => bleeding.clot.woundPenalty),
    otherwise: 'rules.bleeding.clot.woundPenalty=false',
  },
  {
    text: 'The fallen still roll to clot.',
    bears: clots,
    holds: where(({ bleeding }) => bleeding.clot.whileDown),
    otherwise: 'rules.bleeding.clot.whileDown=false',
  },
  {
    text: 'Dying levels stay at three when the track is multiplied.',
    bears: multiplied,
    holds: where(({ health }) => health.dying === 3),
    otherwise: 'rules.health.dying=9',
  },
  {
    text: 'A combatant is down at the first of her incap boxes.',
    bears: severalIncaps,
    holds: where(({ health }) => health.downAt === 'first-incap'),
    otherwise: 'rules.health.downAt=last-incap',
  },
  {
    text: 'Charms that have no condition are used by our rules of thumb.',
    bears: all(
      contested,
      anyCharm((charm) => charm.if === null),
    ),
    holds: anyone(({ tactics, charms }) => charms.length > 0 && tactics.charms === 'sensible'),
    otherwise: 'combatants.*.tactics.charms=always',
  },
  {
    text: 'Five close attackers fit around one target.',
    bears: crowded,
    holds: where(({ combat }) => combat.maxAttackers === 5),
    otherwise: 'rules.combat.maxAttackers=8',
  },
  {
    text: 'PDQ’s harm on a health track is our own bridge between the two games.',
    bears: all(pdq, onTrack),
    otherwise: 'rules.pdq.harm=ranks',
  },
  {
    text: 'A round is 5 ticks of bleeding.',
    bears: all(pdq, bleeds),
    holds: where((rules) => rules.pdq.roundTicks === 5),
    otherwise: 'rules.pdq.roundTicks=3',
  },
  {
    text: 'Several attacks on one foe take the full penalty, as the conversion’s rule says. Its example has half.',
    bears: all(pdq, flurries),
    holds: where((rules) => rules.pdq.sameTargetPenalty === 'same'),
    otherwise: 'rules.pdq.sameTargetPenalty=2',
  },
  {
    text: 'An armor-like Quality is spent on harm of at least its MOD, and then drops one rank.',
    bears: all(
      pdq,
      anyone(({ qualities }) => qualities.some(({ use }) => use.includes('armor-like'))),
    ),
    holds: anyone(({ tactics }) => tactics.armorLikeAt === 'mod'),
    otherwise: 'combatants.*.tactics.armorLikeAt=1',
  },
  {
    text: 'On ranks, an extra is down at its first. The conversion names extras, but gives no rule.',
    bears: all(
      pdq,
      where((rules) => !usesTrack(rules)),
      anyone(isExtra),
    ),
    holds: where((rules) => rules.pdq.extraRanks === 1),
    otherwise: 'rules.pdq.extraRanks=3',
  },
  {
    text: 'An Excellency adds at most its Quality’s MOD, as harm has left it.',
    bears: all(
      pdq,
      anyCharm(({ effect }) => effect.shifts && !effect.reroll),
    ),
    holds: where((rules) => rules.pdq.cap.mods === 'current'),
    otherwise: 'rules.pdq.cap.mods=undamaged',
  },
  {
    text: 'A Sidereal sees both rolls before she pays for her Excellency.',
    bears: all(
      pdq,
      anyCharm(({ effect }) => effect.reroll),
    ),
    holds: where((rules) => rules.pdq.charms.reroll === 'after'),
    otherwise: 'rules.pdq.charms.reroll=before',
  },
  {
    text: 'Each defence with a Charm is one of the round’s uses.',
    bears: all(
      pdq,
      anyCharm(({ trigger }) => trigger.includes('defense')),
    ),
    holds: where((rules) => rules.pdq.charms.defenses === 'each'),
    otherwise: 'rules.pdq.charms.defenses=free',
  },
  {
    text: 'A Combo costs its Failure Rank once in an action.',
    bears: all(
      pdq,
      anyone(({ combos }) => combos.length > 0),
    ),
    holds: where((rules) => rules.pdq.charms.comboRanks === 1),
    otherwise: 'rules.pdq.charms.comboRanks=0',
  },
  {
    text: 'Shifts have no limit.',
    bears: all(
      pdq,
      either(
        anyCharm(({ effect }) => effect.shifts),
        anyone(({ stunts }) => stunts.some(Boolean)),
      ),
    ),
    holds: where((rules) => rules.pdq.shifts.most === 'none'),
    otherwise: 'rules.pdq.shifts.most=3',
  },
  {
    text: 'One Special Move counts in a roll.',
    bears: all(
      pdq,
      anyone(({ specialMoves }) => specialMoves.length > 1),
    ),
    holds: where((rules) => rules.pdq.specialMoves.perRoll === 1),
    otherwise: 'rules.pdq.specialMoves.perRoll=3',
  },
  {
    text: 'A helper in a coordinated attack gives one upshift. The conversion only names the rule.',
    bears: all(pdq, coordinates),
    holds: where((rules) => rules.pdq.shifts.helper === 1),
    otherwise: 'rules.pdq.shifts.helper=2',
  },
  {
    text: 'A stance is one shift each way, as we recall PDQ’s rule.',
    bears: all(
      pdq,
      anyone(({ tactics }) => tactics.flipOut !== 0 || tactics.cagey !== 0),
    ),
    holds: where((rules) => rules.pdq.shifts.stance === 1),
    otherwise: 'rules.pdq.shifts.stance=2',
  },
  {
    text: 'A side’s best healer counts for everyone’s recovery.',
    bears: all(
      pdqScenes,
      anyone(({ qualities }) => qualities.some(({ use }) => use.includes('healing'))),
    ),
    holds: where((rules) => rules.pdq.recovery.healers === 'best'),
    otherwise: 'rules.pdq.recovery.healers=own',
  },
  {
    text: 'Recovery and rolls between fights go by current MODs, so a drained Quality helps less.',
    bears: all(
      pdqScenes,
      where((rules) => !usesTrack(rules)),
    ),
    holds: where((rules) => rules.pdq.sceneMods === 'current'),
    otherwise: 'rules.pdq.sceneMods=undamaged',
  },
  {
    text: 'PDQ on a track heals by Exalted’s times, and not by the recovery roll.',
    bears: all(pdqScenes, onTrack),
    holds: where((rules) => rules.pdq.recovery.onTrack === 'healing-times'),
    otherwise: 'rules.pdq.recovery.onTrack=ranks',
  },
  {
    text: 'A Manse and its hearthstone don’t stack.',
    bears: all(
      pdqScenes,
      anyScene((scene) => scene.kind === 'rest' && scene.inManse),
    ),
    holds: where((rules) => !rules.pdq.manse.stacks),
    otherwise: 'rules.pdq.manse.stacks=true',
  },
  {
    text: 'A broken Limit returns to 0.',
    bears: anyScene(({ kind }) => kind === 'curse'),
    holds: where((rules) => rules.pdq.curse.resetsTo === 0),
    otherwise: 'rules.pdq.curse.resetsTo=5',
  },
  {
    text: 'Finding internal bleeding is as hard as treating it.',
    bears: all(aidBy('rocket-tag'), internal),
    holds: where(({ aid }) => aid.diagnose.difficulty === 'wound'),
    otherwise: 'rules.aid.diagnose.difficulty=1',
  },
  {
    text: 'Someone who fails to staunch a wound is busy for 5 ticks, but another may try at once.',
    bears: aidBy('rocket-tag'),
    holds: where(({ aid }) => aid.staunch.ticks === 5),
    otherwise: 'rules.aid.staunch.ticks=1',
  },
  {
    text: 'A stun takes dice from attacks only, and its roll takes no wound penalty.',
    bears: all(
      exalted,
      where(({ combat }) => combat.stun),
    ),
    otherwise: 'rules.combat.stun=false',
  },
  {
    text: 'The roll against a knockdown takes no wound penalty.',
    bears: all(
      exalted,
      where(({ combat }) => combat.knockdown),
    ),
    otherwise: 'rules.combat.knockdown=false',
  },
  {
    text: 'Before the errata, every successful stunt returns motes.',
    bears: all(
      exalted,
      where(({ stunts }) => stunts.regain === 'each'),
      anyone(({ stunts }) => stunts.some(Boolean)),
    ),
    otherwise: 'rules.stunts.regain=best',
  },
];

/** Those that have no setting. */
export const FIXED_READINGS: [Test, string][] = [
  [bleedsByTurns, 'The bleeding interval follows the wound level of the moment.'],
  [bleedsByTurns, 'For the fallen, and after the fight, a turn or an action is 5 ticks of bleeding.'],
  [all(bleedsByTurns, flurries), 'Each attack of a flurry is an action, for bleeding.'],
  [all(onTrack, bashing), 'Bashing that lethal damage pushes off the track is lost.'],
  [internal, 'A lethal hit opens internal bleeding, which then runs at the full rate.'],
  [exalted, 'An attacker sees the damage of her own flurry, but not that of others on the same tick.'],
  [exalted, 'An action’s DV penalty lasts until her next action, but doesn’t count on the tick that she acts.'],
  [
    all(
      exalted,
      ambush,
      anyCharm(() => true),
    ),
    'Against an unexpected attack, only Charms that give warning or meet the hit work.',
  ],
  [
    all(
      exalted,
      anyCharm(({ effect }) => effect.counterattack),
    ),
    'A counterattack commits her to her Parry, and answers any close attack, hit or miss.',
  ],
  [
    all(
      exalted,
      anyCharm(({ excellency }) => excellency),
    ),
    'The catalogue’s Excellencies serve her weapon and her Dodge alike.',
  ],
  [
    all(exalted, coordinates),
    'A coordinated group is the leader, those on her target, and those with no target who have room.',
  ],
  [
    all(
      pdq,
      anyCharm(({ effect }) => effect.perfect),
    ),
    'The perfect defence stands in for a rule that the conversion only names.',
  ],
  [anyScene(() => true), 'Nobody saves motes for later scenes, unless her tactics say so.'],
  [pdq, 'Ties in initiative fall at random.'],
  [aidBy('rocket-tag'), 'A medic’s helpers add a die each, up to her Medicine.'],
  [aidBy('rocket-tag'), 'A loss that falls due while every wound is held is skipped.'],
  [aidBy('core'), 'Stabilising takes no time of its own, and binding a wound needs no training.'],
];
