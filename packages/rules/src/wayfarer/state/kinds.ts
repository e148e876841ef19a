// The words that states, commands and events use. The tables in `content/` have a row for each.

export const ACTIVE_KINDS = [
  'sword',
  'dagger',
  'staff',
  'spear',
  'flamebrand',
  'maul',
  'whirlaxe',
  'lance',
  'sling',
  'bow',
  'crossbow',
  'net',
  'hook',
  'oil',
  'waterskin',
  'firewand',
  'sparkrod',
  'frostwand',
  'blightpot',
  'meteor',
  'blizzard',
  'thunderhorn',
  'salve',
  'buckler',
  'blinkstone',
] as const;

const PASSIVE_KINDS = [
  'leather',
  'mail',
  'plate',
  'cloak',
  'quiver',
  'fang',
  'snarecharm',
  'brandmark',
  'emberring',
  'stormring',
  'rimering',
  'fireward',
  'frostward',
  'stormward',
  'waders',
  'spyglass',
  'thornmail',
  'leechstone',
  'hourglass',
] as const;

export const ITEM_KINDS = [...ACTIVE_KINDS, ...PASSIVE_KINDS] as const;

const BOSS_KINDS = ['briarKing', 'winterQueen', 'ashTyrant'] as const;

const COMMON_ENEMY_KINDS = [
  'wolf',
  'bandit',
  'archer',
  'spider',
  'ogre',
  'shaman',
  'slime',
  'lurker',
  'lancer',
  'troll',
  'wisp',
  'witch',
  'knight',
  'imp',
  'necromancer',
  'skeleton',
] as const;

export const ENEMY_KINDS = [...COMMON_ENEMY_KINDS, ...BOSS_KINDS] as const;

export const STATUS_KINDS = [
  'burning',
  'poisoned',
  'oiled',
  'wet',
  'slowed',
  'stunned',
  'shielded',
] as const;

export const ELEMENTS = ['physical', 'fire', 'frost', 'lightning', 'poison'] as const;
export const KIT_IDS = ['warden', 'ranger', 'mage'] as const;
export const SIZE_IDS = ['small', 'medium', 'large'] as const;
export const THEME_IDS = ['green', 'frost', 'ash'] as const;
export const LAIR_KINDS = ['camp', 'den', 'cave', 'keep', 'barrow'] as const;

export type ActiveKind = (typeof ACTIVE_KINDS)[number];
export type PassiveKind = (typeof PASSIVE_KINDS)[number];
export type ItemKind = (typeof ITEM_KINDS)[number];
export type BossKind = (typeof BOSS_KINDS)[number];
export type CommonEnemyKind = (typeof COMMON_ENEMY_KINDS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type StatusKind = (typeof STATUS_KINDS)[number];
export type Element = (typeof ELEMENTS)[number];
export type KitId = (typeof KIT_IDS)[number];
export type SizeId = (typeof SIZE_IDS)[number];
export type ThemeId = (typeof THEME_IDS)[number];
export type LairKind = (typeof LAIR_KINDS)[number];
export type ComboKind = 'blaze' | 'conduction' | 'freeze' | 'steam' | 'shatter';
