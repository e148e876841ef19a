/** The chance that a sound game shows any flag at all in one table. */
const FALSE_ALARM_RATE = 0.001;

export interface Tally {
  readonly label: string;
  readonly statedPercent: number;
  draws: number;
  successes: number;
}

export interface Odds extends Readonly<Tally> {
  /** How likely a count at least this far from the stated odds is, by an exact binomial test. */
  readonly pValue: number;
  readonly isSuspect: boolean;
}

/** The chance of at most this many successes. It works in logarithms, which do not underflow. */
function lowerTail(draws: number, successes: number, chance: number): number {
  const logOdds = Math.log(chance / (1 - chance));
  let logTerm = draws * Math.log1p(-chance);
  let total = Math.exp(logTerm);
  for (let count = 1; count <= successes; count += 1) {
    logTerm += Math.log((draws - count + 1) / count) + logOdds;
    total += Math.exp(logTerm);
  }
  return total;
}

/** Twice the tail that the count lies in. */
export function binomialPValue(draws: number, successes: number, chance: number): number {
  if (chance <= 0 || chance >= 1) {
    return Number(successes === (chance <= 0 ? 0 : draws));
  }
  const tail =
    successes <= draws * chance
      ? lowerTail(draws, successes, chance)
      : lowerTail(draws, draws - successes, 1 - chance);
  return Math.min(1, 2 * tail);
}

/** The more chances there are, the further one must stray to be flagged. */
export function judgeOdds(tallies: readonly Tally[]): Odds[] {
  return tallies
    .map((tally) => {
      const pValue = binomialPValue(tally.draws, tally.successes, tally.statedPercent / 100);
      return { ...tally, pValue, isSuspect: pValue < FALSE_ALARM_RATE / tallies.length };
    })
    .sort(
      (left, right) =>
        left.label.localeCompare(right.label, 'en') || left.statedPercent - right.statedPercent,
    );
}
