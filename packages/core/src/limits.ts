const MEBIBYTE = 1024 * 1024;

/** Far above real use, yet all that is within them fits a heap of 256 MB. */
export const LIMITS = {
  eventsPerStep: 20_000,
  drawsPerStep: 20_000,
  nesting: 64,
  /** In a line of a log, or in a state file. */
  values: 1_000_000,
  commandCharacters: 1000,
  scriptCommands: 1_000_000,
  settingsBytes: MEBIBYTE,
  lineBytes: 8 * MEBIBYTE,
  inputBytes: 16 * MEBIBYTE,
  unpackedBytes: 1024 * MEBIBYTE,
} as const;
