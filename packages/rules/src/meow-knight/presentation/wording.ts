import { capitalised, counted } from '@runelog/core';
import { ABILITIES } from '../content/abilities.ts';
import { TOP_FLOOR, TUTORIAL_FLOOR } from '../content/floors.ts';
import { FOES } from '../content/foes.ts';
import { WARES } from '../content/shop.ts';
import { THINGS } from '../content/things.ts';
import { tileOf } from '../queries/terrain.ts';
import type { Foe, Move } from '../state/foes.ts';
import type { AbilityId } from '../state/knight.ts';
import { type Box, bottomOf, middleX, PIXEL, TICKS_PER_SECOND } from '../state/space.ts';
import type { Room } from '../state/tower.ts';
import type { State } from '../state.ts';

const { fireball, dash, quake, ward, mend, reach, fury, leech, thorns } = ABILITIES;

export const ABILITY_TEXTS: Readonly<Record<AbilityId, string>> = {
  fireball: `Throw a ball of fire for ${fireball.damagePercent}% of your sword's damage.`,
  dash: `Dart through foes unharmed, for ${dash.damagePercent}% of your sword's damage.`,
  quake: `Blast all around you for ${quake.damagePercent}% of your sword's damage.`,
  ward: `Nothing can hurt you for ${ward.ticks / TICKS_PER_SECOND} seconds.`,
  mend: `Lick your wounds, and heal ${mend.hp} HP.`,
  spring: 'Jump once more in mid-air.',
  reach: `Your sword cuts ${reach.extraReach / PIXEL} pixels further.`,
  fury: `Your sword and your skills do ${fury.damagePercent - 100}% more damage.`,
  leech: `Heal ${leech.hp} HP with every foe that you slay.`,
  thorns: `Your roll hurts foes, for ${thorns.damagePercent}% of your sword's damage.`,
};

export function costInWords(ability: AbilityId): string {
  const row = ABILITIES[ability];
  return 'cost' in row ? `${row.cost} MP` : 'Always on';
}

export function abilityInWords(ability: AbilityId): string {
  return `${capitalised(ability)} (${costInWords(ability)}): ${ABILITY_TEXTS[ability]}`;
}

export function slotInWords(item: State['slots'][number]): string {
  return item === 'empty' ? 'empty' : WARES[item].name;
}

export function floorInWords(floor: number): string {
  return floor === TUTORIAL_FLOOR ? 'Tutorial' : `Floor ${floor}`;
}

const GOALS: Readonly<Record<Room['goal'], string>> = {
  enemies: 'Slay every foe to open the exit.',
  key: 'Take the key to open the exit.',
  boss: 'Beat the boss to open the exit.',
};

export function goalInWords(goal: Room['goal'], floor: number, isPractice: boolean): string {
  return isPractice || floor === TOP_FLOOR ? 'Beat the boss to win.' : GOALS[goal];
}

export function sideInWords(sign: number): string {
  return sign < 0 ? 'left' : 'right';
}

/** The tile at its feet, counted from 0 at the top left corner. */
export function placeInWords(box: Box): string {
  return `column ${tileOf(middleX(box))}, row ${tileOf(bottomOf(box) - 1)}`;
}

export const MOVE_WORDS: Readonly<Record<Move, string>> = {
  rise: 'stirs the ground',
  aim: 'takes aim',
  crouch: 'crouches to leap',
  shriek: 'shrieks',
  brace: 'braces to charge',
  conjure: 'conjures bullets',
  swell: 'swells to explode',
  'wind-up': 'raises its sword',
  chant: 'chants',
  arrive: 'takes shape, harmless so far',
  idle: 'waits',
  walk: 'advances',
  rest: 'rests',
  dig: 'digs in',
  tunnel: 'tunnels',
  erupt: 'bursts from the ground',
  spit: 'spits',
  roll: 'rolls',
  leap: 'leaps',
  hang: 'hangs asleep',
  fly: 'flies',
  dash: 'charges',
  throw: 'lets fly',
  fade: 'vanishes',
  appear: 'reappears',
  shield: 'shields itself',
  bounce: 'bounces about',
  split: 'splits',
  slash: 'slashes',
  summon: 'summons help',
  reel: 'reels',
  die: 'dies',
};

export function livingFoes({ foes }: State): Foe[] {
  return foes.filter(({ hp }) => hp > 0);
}

/** What is left to do in this room, in two or three words. */
export function taskOf(state: State): string {
  const { isOpen, goal } = state.room;
  if (isOpen) {
    return 'The exit is open';
  }
  return goal === 'key' ? 'Take the key' : `${counted(livingFoes(state).length, 'foe')} left`;
}

const NAMED: Readonly<Record<string, { readonly name: string }>> = { ...FOES, ...THINGS };

/** The cause of some harm, such as `the Blue Slime`. */
export function causeInWords(cause: string | undefined = 'tower'): string {
  return `the ${NAMED[cause]?.name ?? cause}`;
}

/** Lines of at most `width` characters, broken between words. */
export function wrapped(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)`, 'g')) ?? [];
}
