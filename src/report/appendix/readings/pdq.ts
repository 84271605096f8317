/** Our readings of the PDQ conversion. */
import { isExtra } from '../../../game/combatant.js';
import { usesTrack } from '../../../game/rules.js';
import {
  all,
  anyCharm,
  anyone,
  anyScene,
  bleeds,
  coordinates,
  either,
  flurries,
  onTrack,
  pdq,
  pdqScenes,
  where,
} from './bearings.js';
import type { Readings } from './reading.js';

export const OF_PDQ: Readings = {
  open: [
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
  ],
  fixed: [
    [
      all(
        pdq,
        anyCharm(({ effect }) => effect.perfect),
      ),
      'The perfect defence stands in for a rule that the conversion only names.',
    ],
    [pdq, 'Ties in initiative fall at random.'],
  ],
};
