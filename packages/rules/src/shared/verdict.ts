/** What an invariant returns: true, or a sentence that names the path at fault. */
export type Verdict = true | string;
