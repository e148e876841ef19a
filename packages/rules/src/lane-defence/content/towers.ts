import type { TowerKind } from '../state.ts';
import { type Arms, arms } from './arms.ts';

export interface TowerRow {
  readonly name: string;
  readonly description: string;
  readonly price: number;
  readonly hp: number;
  readonly arms?: Arms;
  /** It also covers the lane on each side. */
  readonly wide?: boolean;
  /** Mobs neither see nor shoot it. It goes off when one would step on it. */
  readonly buried?: boolean;
  /** Scrap, every `PAY_TICKS`. */
  readonly pays?: number;
}

export const PAY_TICKS = 100;

/** Of a tower's worth: what a sound one sells for, and what repairing all of one would cost. */
export const SALE_PERCENT = 70;
export const REPAIR_PERCENT = 50;

/** Each is a percentage of the tower's row. `price` is that of reaching the rank. */
export const RANKS = [
  { price: 100, power: 100, hp: 100, reload: 100 },
  { price: 100, power: 170, hp: 175, reload: 90 },
  { price: 150, power: 250, hp: 250, reload: 80 },
] as const;

export const TOWERS: Readonly<Record<TowerKind, TowerRow>> = {
  gun: {
    name: 'Gun',
    description: 'Cheap fire down its own lane. Bullets can be dodged and deflected.',
    price: 50,
    hp: 100,
    arms: arms('bullet', 15, 9, 15),
  },
  mine: {
    name: 'Mine',
    description: 'Hidden until a mob steps on it, then blasts three lanes, once.',
    price: 50,
    hp: 10,
    arms: arms('blast', 120, 2, 10),
    wide: true,
    buried: true,
  },
  income: {
    name: 'Income',
    description: 'Digs up scrap every ten seconds. Build it early, and at the back.',
    price: 100,
    hp: 80,
    pays: 20,
  },
  wall: {
    name: 'Wall',
    description: 'Soaks up shots and turns mobs aside. It holds a boss in place.',
    price: 200,
    hp: 1500,
  },
  slow: {
    name: 'Slowing',
    description: 'Halves the speed of a group in three lanes, and stops them dodging.',
    price: 300,
    hp: 150,
    arms: arms('frost', 20, 8, 15),
    wide: true,
  },
  fire: {
    name: 'Fire',
    description: 'Sets a group alight, at short range in three lanes.',
    price: 300,
    hp: 150,
    arms: arms('flame', 36, 6, 20),
    wide: true,
  },
  pierce: {
    name: 'Piercing',
    description: 'A long, heavy shot through five mobs in its lane. Armour barely helps.',
    price: 400,
    hp: 150,
    arms: arms('spike', 110, 14, 20),
  },
  stun: {
    name: 'Stun',
    description: 'Stops one mob in three lanes, even a boss, from walking or shooting.',
    price: 500,
    hp: 200,
    arms: arms('shock', 120, 8, 60),
    wide: true,
  },
};
