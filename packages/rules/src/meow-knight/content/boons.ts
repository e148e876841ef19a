/** What each level of an upgrade adds. */
export const UPGRADE_GAINS = { vigour: 20, sword: 2, spirit: 15, armour: 8 } as const;

/** Each curse leaves this percentage of one thing. */
export const CURSE_PERCENTS = {
  frail: 80,
  blunt: 80,
  drained: 80,
  sluggish: 85,
  heavy: 92,
  poor: 70,
} as const;
