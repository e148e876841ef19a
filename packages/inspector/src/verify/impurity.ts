/** The impure function that was called since this was last asked, if one was. */
export type TakeImpureCall = () => string | undefined;

/**
 * Watches `Math.random` and `Date.now` while `work` runs. A rule that uses one may give equal
 * results many times over, so comparing reruns would catch it only by luck.
 */
export function watchingImpurity<Result>(work: (takeCall: TakeImpureCall) => Result): Result {
  const { random } = Math;
  const { now } = Date;
  let called: string | undefined;
  const watched = (name: string, original: () => number) => (): number => {
    called = name;
    return original();
  };
  Math.random = watched('Math.random', random);
  Date.now = watched('Date.now', now);
  try {
    return work(() => {
      const name = called;
      called = undefined;
      return name;
    });
  } finally {
    Math.random = random;
    Date.now = now;
  }
}
