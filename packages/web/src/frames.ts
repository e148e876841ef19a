// The page's work for one animation frame, in the order that lets each part be done only once.

/** The elements tell the boards what to show, so they come first. */
const PHASES = ['elements', 'boards'] as const;

type Phase = (typeof PHASES)[number];

const due: Record<Phase, Set<() => void>> = { elements: new Set(), boards: new Set() };
let isRequested = false;

function runFrame(): void {
  const jobs = PHASES.flatMap((phase) => [...due[phase]].map((job) => ({ phase, job })));
  isRequested = false;
  for (const { phase, job } of jobs) {
    try {
      // An earlier job may have cancelled it.
      if (due[phase].delete(job)) {
        job();
      }
    } catch (error) {
      reportError(error);
    }
  }
}

/** Runs `job` in the next frame, once however often it is asked for. */
export function inNextFrame(phase: Phase, job: () => void): void {
  due[phase].add(job);
  if (!isRequested) {
    isRequested = true;
    requestAnimationFrame(runFrame);
  }
}

export function cancelInFrame(phase: Phase, job: () => void): void {
  due[phase].delete(job);
}
