/** How a PDQ character says that she was made. It only accounts for her Qualities, Charms and the rest, and changes nothing in a fight. */
export interface Creation {
  caste: string | null;
  pursuit: string | null;
  motivation: string | null;
  greatCurse: { name: string | null; trigger: string | null; effect: string | null } | null;
  tell: string | null;
  /** The Qualities that her Caste or Pursuit favours. */
  favored: string[];
  /** XP from play, beyond what she starts with. */
  earned: number;
  /** What she paid XP for. Essence and Combos can be had in no other way, so they aren't listed. */
  bought: {
    /** How many of each Quality's ranks, from the top. */
    ranks: { quality: string; count: number }[];
    charms: string[];
    specialMoves: string[];
    /** For each time that she swapped a Special Move, the Quality that the new one was on. */
    changedMoves: string[];
  };
}
