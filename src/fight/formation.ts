/** So many bits are a small integer in any engine. */
const SQUAD_SIZE = 30;

/** Neighbours in the listing. Each has one bit in these sets. */
export class Squad {
  /** Those whom nobody may pick. */
  outOfPlay = 0;
  /** Those with no room for another close attacker. */
  crowded = 0;
  /** The latest ranking of some of them by what they have left, which holds until one of them is hurt or healed. */
  readonly ranking = { among: 0, sign: 0, extreme: 0, those: 0 };

  /** @param first The index of its first member. */
  constructor(readonly first: number) {}
}

/** The enemies that a side has in one squad, and those of them who can be picked just now. */
export interface Front {
  readonly squad: Squad;
  readonly enemies: number;
  choices: number;
  /** How many choices the fronts before it have. */
  earlier: number;
}

/** One side. */
export class Team {
  standing = 0;
  readonly fronts: Front[] = [];

  constructor(readonly size: number) {}
}

/** Where one fighter is. */
export interface Post {
  team: Team;
  squad: Squad;
  bit: number;
}

export interface Formation {
  teams: Team[];
  squads: Squad[];
  /** By fighter. */
  posts: Post[];
}

/** Draws up sides of these sizes. */
export function formationOf(sizes: number[]): Formation {
  const teams = sizes.map((size) => new Team(size));
  const squads: Squad[] = [];
  const posts = teams
    .flatMap((team) => new Array<Team>(team.size).fill(team))
    .map((team, index) => {
      if (index % SQUAD_SIZE === 0) squads.push(new Squad(index));
      return { team, squad: squads[squads.length - 1], bit: 1 << (index % SQUAD_SIZE) };
    });
  for (const squad of squads) {
    const members = posts.slice(squad.first, squad.first + SQUAD_SIZE);
    for (const team of teams) {
      const enemies = members.reduce((bits, post) => (post.team === team ? bits : bits | post.bit), 0);
      if (enemies !== 0) team.fronts.push({ squad, enemies, choices: 0, earlier: 0 });
    }
  }
  return { teams, squads, posts };
}
