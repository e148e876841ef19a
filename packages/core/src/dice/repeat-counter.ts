/**
 * The subjects that one label has drawn for in a step. Rules mostly go through their entities in
 * order, and while each subject is above the last none can be a repeat, so nothing needs looking up.
 */
class Subjects {
  readonly label: string;
  step = 0;
  /** Only the first `#risen` are of this step. */
  readonly #rising: number[] = [];
  #risen = 0;
  #counts: Map<number, number> | undefined;

  constructor(label: string) {
    this.label = label;
  }

  begin(step: number): void {
    this.step = step;
    this.#risen = 0;
    this.#counts = undefined;
  }

  next(subject: number): number {
    const risen = this.#risen;
    if (this.#counts || (risen > 0 && subject <= (this.#rising[risen - 1] as number))) {
      return this.#counted(subject);
    }
    this.#rising[risen] = subject;
    this.#risen = risen + 1;
    return 0;
  }

  #counted(subject: number): number {
    this.#counts ??= new Map(this.#rising.slice(0, this.#risen).map((each) => [each, 1]));
    const repeat = this.#counts.get(subject) ?? 0;
    this.#counts.set(subject, repeat + 1);
    return repeat;
  }
}

/** Counts the draws of a step by label and subject, which gives each its `repeat`. */
export class RepeatCounter {
  readonly #byLabel = new Map<string, Subjects>();
  #last: Subjects | undefined;
  #step = 0;

  /** Forgets every draw, which is quicker than making a counter for each step. */
  beginStep(): void {
    this.#step += 1;
    this.#last = undefined;
  }

  next(label: string, subject: number): number {
    if (this.#last === undefined || this.#last.label !== label) {
      this.#last = this.#subjectsOf(label);
    }
    return this.#last.next(subject);
  }

  #subjectsOf(label: string): Subjects {
    let subjects = this.#byLabel.get(label);
    if (!subjects) {
      subjects = new Subjects(label);
      this.#byLabel.set(label, subjects);
    }
    if (subjects.step !== this.#step) {
      subjects.begin(this.#step);
    }
    return subjects;
  }
}
