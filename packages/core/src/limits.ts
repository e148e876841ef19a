const MEBIBYTE = 1024 * 1024;

/** Far above real use. Past one of these, a runaway rule or a hostile file is refused quickly. */
export const LIMITS = {
  eventsPerStep: 100_000,
  drawsPerStep: 100_000,
  nesting: 64,
  commandCharacters: 1000,
  settingsBytes: MEBIBYTE,
  lineBytes: 32 * MEBIBYTE,
  inputBytes: 64 * MEBIBYTE,
  unpackedBytes: 4096 * MEBIBYTE,
} as const;
