/**
 * The subjects that one label has drawn for. Rules mostly go through their entities in order, and
 * while each subject is above the last none can be a repeat, so nothing needs looking up.
 */
interface Subjects {
  readonly rising: number[];
  highest: number;
  counts: Map<number, number> | undefined;
}

function counted(subjects: Subjects, subject: number): number {
  subjects.counts ??= new Map(subjects.rising.map((each) => [each, 1]));
  subjects.highest = Infinity;
  const repeat = subjects.counts.get(subject) ?? 0;
  subjects.counts.set(subject, repeat + 1);
  return repeat;
}

/** Counts the draws of one step by label and subject, which gives each its `repeat`. */
export class RepeatCounter {
  readonly #byLabel = new Map<string, Subjects>();

  next(label: string, subject: number): number {
    const subjects = this.#byLabel.get(label);
    if (!subjects) {
      this.#byLabel.set(label, { rising: [subject], highest: subject, counts: undefined });
    } else if (subject > subjects.highest) {
      subjects.rising.push(subject);
      subjects.highest = subject;
    } else {
      return counted(subjects, subject);
    }
    return 0;
  }
}
