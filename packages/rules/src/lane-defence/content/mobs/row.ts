import type { MobKind, TowerProjectile } from '../../state.ts';
import type { Arms } from '../arms.ts';

export interface MobRow {
  readonly name: string;
  readonly description: string;
  /** In the first wave. Later waves are tougher. */
  readonly hp: number;
  /** In the units of a position, each tick: 10 is one tile a second. */
  readonly speed: number;
  readonly arms: Arms;
  /** The percentage of each projectile's damage that it takes. */
  readonly takes: Readonly<Record<TowerProjectile, number>>;
  readonly bounty: number;
  /** The damage that it does to the base. */
  readonly breach: number;
  /** Its chance in 100 against a light projectile. */
  readonly dodges?: number;
  readonly deflects?: number;
  /** Two of these come out when it is killed. */
  readonly splitsInto?: MobKind;
  /** A boss never steps aside, and also shoots into the lane on each side. */
  readonly boss?: boolean;
}
