export const EXIT = { ok: 0, finding: 1, usage: 2, file: 3 } as const;

/** Keeps the gravest of the codes that a command has met. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.ok), code);
}
