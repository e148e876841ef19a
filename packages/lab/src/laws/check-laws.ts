import { checkGame, formatCommand, type Game, type JsonObject, messageOf } from '@runelog/core';
import fc from 'fast-check';
import { type Case, Cases, type Plan } from './cases.ts';
import { LAWS } from './laws.ts';

export interface LawOptions {
  /** How many cases each law is tried on. Default 25. */
  readonly cases?: number;
  /** The most commands in a case. Default 12. */
  readonly commands?: number;
  /** Default 1, so that a test gives the same result every time. */
  readonly seed?: number;
  /** The game's own options. */
  readonly options?: JsonObject;
}

function caseInWords({ setup, commands }: Case): string {
  const start = setup.from ? `step ${setup.from.n} of a bot's game` : 'a new game';
  return `From ${start}, with the seed "${setup.seed}": ${commands.map(formatCommand).join(', ')}`;
}

/**
 * Tries every law on a game, from new games and from deep in its bots' games.
 * Throws, with the law and a shrunk case, if one is broken. Returns the names of those that held.
 */
export function checkLaws(
  game: Game,
  { cases = 25, commands = 12, seed = 1, options }: LawOptions = {},
): string[] {
  const maker = new Cases(checkGame(game, 'The value'), `${seed}`, options);
  for (const [name, law] of Object.entries(LAWS)) {
    const problemWith = (plan: Plan): string | undefined => {
      let played: Case | undefined;
      try {
        played = maker.caseOf(plan);
        const problem = law(game, played);
        return problem && `${problem}\n${caseInWords(played)}`;
      } catch (error) {
        return `${messageOf(error)}\n${played ? caseInWords(played) : ''}`;
      }
    };
    let latest: string | undefined;
    const holds = (plan: Plan): boolean => {
      const problem = problemWith(plan);
      latest = problem ?? latest;
      return problem === undefined;
    };
    if (fc.check(fc.property(maker.plans(commands), holds), { seed, numRuns: cases }).failed) {
      throw new Error(`${game.id} breaks the law "${name}": ${latest}`);
    }
  }
  return Object.keys(LAWS);
}
