/** Where the texts are unclear, and whom each choice of ours affects. The rules pages give them in full. */
import { OF_AID } from './aid.js';
import { OF_EXALTED } from './exalted.js';
import { OF_PDQ } from './pdq.js';
import { OF_BOTH_SYSTEMS } from './shared.js';

export const READINGS = [OF_BOTH_SYSTEMS, OF_PDQ, OF_AID, OF_EXALTED].flatMap(({ open }) => open);
export const FIXED_READINGS = [OF_BOTH_SYSTEMS, OF_EXALTED, OF_PDQ, OF_AID].flatMap(({ fixed }) => fixed);
