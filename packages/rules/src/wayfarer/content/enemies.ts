import type { CommonEnemyKind, EnemyKind } from '../state/kinds.ts';
import { BOSSES } from './bosses.ts';
import type { EnemyRow } from './enemy-rows.ts';

// biome-ignore format: a table reads best with one row to three lines
const COMMON_ENEMIES: Readonly<Record<CommonEnemyKind, EnemyRow>> = {
  wolf: { name: 'Wolf', glyph: 'w', colour: 'grey', hp: 12, bite: 5, gold: 2,
    gear: { fang: 20 }, swift: true,
    tip: 'Too swift to outrun. Meet the pack in a narrow place.' },
  bandit: { name: 'Bandit', glyph: 'b', colour: 'yellow', hp: 18, bite: 3, gold: 9,
    gear: { sword: 25, leather: 20 }, fleesBelow: 30,
    tip: 'Runs off with its gold when hurt. Keep a shot ready.' },
  archer: { name: 'Archer', glyph: 'a', colour: 'green', hp: 12, bite: 2, gold: 6,
    gear: { bow: 25, cloak: 15, quiver: 15 }, keepsAway: 3,
    tip: 'Backs away between shots. Shoot back, hook it, or break its sight.' },
  spider: { name: 'Spider', glyph: 's', colour: 'purple', hp: 14, bite: 3, gold: 4,
    gear: { net: 25, dagger: 20, snarecharm: 15 }, bonuses: { resistPoison: 100, resistFire: -50 },
    tip: 'Nets you, then bites through armour. It burns well.' },
  ogre: { name: 'Ogre', glyph: 'O', colour: 'brown', hp: 38, bite: 8, gold: 14,
    gear: { maul: 35, whirlaxe: 15 }, lumbers: true, bonuses: { melee: 40 },
    tip: 'Slow. Step off the marked cells, and let it crush its friends.' },
  shaman: { name: 'Shaman', glyph: 'h', colour: 'pink', hp: 14, bite: 2, gold: 8,
    gear: { salve: 25, firewand: 25, fireward: 20 }, keepsAway: 3,
    tip: 'Heals its band. Kill it first, and not with fire.' },
  slime: { name: 'Slime', glyph: 'j', colour: 'moss', hp: 26, bite: 5, gold: 5,
    gear: { blightpot: 25 }, lumbers: true, splits: true, bonuses: { resistPoison: 100, resistFire: -50, resistFrost: -50 },
    tip: 'Weapons split it in two. Use fire or frost.' },
  lurker: { name: 'Lurker', glyph: 'l', colour: 'cyan', hp: 20, bite: 6, gold: 7,
    gear: { hook: 30, spear: 25, waders: 25 }, travels: 'swims', bonuses: { resistLightning: -50 },
    tip: 'Swims, and hooks you from afar. Lightning cooks it.' },
  lancer: { name: 'Lancer', glyph: 'L', colour: 'orange', hp: 22, bite: 6, gold: 10,
    gear: { lance: 20, mail: 20 },
    tip: 'Charges along a marked line. Step to the side.' },
  troll: { name: 'Troll', glyph: 'T', colour: 'green', hp: 34, bite: 8, gold: 12,
    gear: { leechstone: 20, frostward: 25 }, regenerates: 8,
    tip: 'Heals each turn unless it burns.' },
  wisp: { name: 'Wisp', glyph: 'y', colour: 'yellow', hp: 9, bite: 2, gold: 5,
    gear: { sparkrod: 25, stormring: 20, stormward: 20 }, travels: 'flies', keepsAway: 3, bonuses: { resistPhysical: 50, resistLightning: 50, resistFrost: -50 },
    tip: 'Flies, and shrugs off weapons. Take off your metal, and use frost or fire.' },
  witch: { name: 'Rime Witch', glyph: 'W', colour: 'cyan', hp: 16, bite: 2, gold: 10,
    gear: { frostwand: 30, waterskin: 20, rimering: 20, blinkstone: 15 }, keepsAway: 3, bonuses: { resistFrost: 75 },
    tip: 'Soaks you, chills you and blinks away. Wear a frost ward, and shoot.' },
  knight: { name: 'Black Knight', glyph: 'K', colour: 'white', hp: 26, bite: 4, gold: 15,
    gear: { crossbow: 15, buckler: 25, sword: 25, plate: 20 }, bonuses: { armour: 2 },
    tip: 'Blades glance off it. Lightning and daggers do not.' },
  imp: { name: 'Imp', glyph: 'i', colour: 'red', hp: 10, bite: 3, gold: 6,
    gear: { oil: 25, firewand: 20, brandmark: 15, emberring: 15 }, travels: 'flies', bonuses: { resistFire: 100, resistFrost: -50, ranged: -40 },
    tip: 'Oils you, then lights you. Stand in water, or wear a fire ward.' },
  necromancer: { name: 'Necromancer', glyph: 'N', colour: 'purple', hp: 20, bite: 3, gold: 16,
    gear: { blightpot: 25, spyglass: 15, hourglass: 5 }, keepsAway: 4, summons: { kind: 'skeleton', everyTurns: 5 },
    tip: 'Raises skeletons, which fall when it does.' },
  skeleton: { name: 'Skeleton', glyph: 'z', colour: 'white', hp: 11, bite: 5, gold: 3,
    gear: { sling: 20, staff: 20 }, bonuses: { resistPoison: 100, resistFrost: 50 },
    tip: 'Brittle, but feels no poison and little frost.' },
};

export const ENEMIES: Readonly<Record<EnemyKind, EnemyRow>> = { ...COMMON_ENEMIES, ...BOSSES };

export const HUNTING = {
  /** An enemy in sight notices the player from this far, less the player's stealth. */
  noticeRange: 6,
  /** One that notices wakes those within this many moves of it. */
  shoutMoves: 3,
  /** No enemy aims from farther than the player can always see. */
  longestRange: 5,
  /** A dormant enemy stirs within this many moves of the player, and withdraws beyond the next. */
  stirMoves: 10,
  withdrawMoves: 14,
  /** Nothing is summoned, or split off, while this many are about. */
  mostSummoned: 4,
  /** An enemy's share of the damage that the same item does in the player's hands. */
  itemDamagePercent: 75,
} as const;
