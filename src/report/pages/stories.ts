import { leagueStory } from './league.js';
import { sweepStory } from './sweep.js';
import { tuneStory } from './tune.js';
import { weightsStory } from './weights.js';

export const STORIES = { sweep: sweepStory, tune: tuneStory, weights: weightsStory, league: leagueStory };
