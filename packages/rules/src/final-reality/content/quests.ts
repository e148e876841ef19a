/** The threat of each battle of the gauntlet. A single battle is as hard as the last. */
export const THREATS = [10, 12, 14, 17, 20] as const;

/** Of maximum HP and mana, regained between battles. */
export const REST_PERCENT = 50;
