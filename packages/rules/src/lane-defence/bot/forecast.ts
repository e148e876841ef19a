// A rough guess, from what the screen shows, at whether each lane will hold.
import { MOBS } from '../content/mobs.ts';
import { PROJECTILES } from '../content/projectiles.ts';
import { TOWERS } from '../content/towers.ts';
import { damageTo } from '../mechanics/damage.ts';
import { mobHp } from '../queries.ts';
import { centreOf, EAST_EDGE, LANE_NUMBERS } from '../state/field.ts';
import type { Entrant, Mob, State, StatusId, Tower } from '../state.ts';

type Threat = Pick<Mob, 'kind' | 'lane' | 'x' | 'hp'>;
export type Defence = Pick<Tower, 'kind' | 'column' | 'lane' | 'hp' | 'weapon'>;

export interface Outlook {
  readonly lane: number;
  readonly threats: readonly Threat[];
  /** Those that cover the lane. */
  readonly towers: readonly Defence[];
  readonly strain: number;
}

/** How much longer a status keeps a mob under fire, and how much a burn adds to a hit. */
const DELAY: Record<StatusId, number> = { slow: 1.6, stun: 1.5, burn: 1 };
const BURN_GAIN = 2;

/** A tower that covers three lanes is often busy with another. */
const WIDE_SHARE = 0.7;

/** A boss at a wall also shoots the towers beside it, so the time gained is worth less. */
const WALL_TRUST = 0.2;

/** So that an undefended lane has a large strain, and not an infinite one. */
const TOKEN_DAMAGE = 15;

export function covers(tower: Defence, lane: number): boolean {
  return Math.abs(tower.lane - lane) <= (TOWERS[tower.kind].wide ? 1 : 0);
}

/** Each lane against the mobs on the field, those entering and, if asked, the next wave. */
export function outlooks(state: State, defences: readonly Defence[], withNext: boolean): Outlook[] {
  const waiting = (entrants: readonly Entrant[], wave: number): Threat[] =>
    entrants.map((each) => ({ ...each, x: EAST_EDGE, hp: mobHp(state.level, each.kind, wave) }));
  const everyone = [
    ...state.mobs,
    ...waiting(state.entering, state.wave),
    ...waiting(withNext ? (state.next?.mobs ?? []) : [], state.wave + 1),
  ];
  return LANE_NUMBERS.map((lane) => {
    const threats = everyone.filter((threat) => threat.lane === lane);
    const towers = defences.filter((tower) => covers(tower, lane));
    return { lane, threats, towers, strain: strainOf(threats, towers) };
  });
}

/** The damage that a mob would take on its way through these towers, if it came alone. */
function gauntlet(threat: Threat, towers: readonly Defence[], crowd: number): number {
  const { speed, dodges = 0, deflects = 0, boss, arms } = MOBS[threat.kind];
  const delays = { slow: 1, stun: 1, burn: 1 };
  let damage = 0;
  let damagePerTick = 0;
  let heldTicks = 0;
  for (const { kind, column, hp, weapon } of towers) {
    const { wide } = TOWERS[kind];
    const ahead = threat.x - centreOf(column);
    if (ahead < 0) {
      continue;
    }
    if (!weapon) {
      heldTicks += boss ? ((hp * arms.reloadTicks) / arms.damage) * WALL_TRUST : 0;
      continue;
    }
    const { light, inflicts, victims = 1 } = PROJECTILES[weapon.projectile];
    const landing = light ? 1 - (dodges + deflects) / 100 : 1;
    const gain = (inflicts === 'burn' ? BURN_GAIN : 1) * Math.min(victims, (crowd + 2) / 3);
    const hit = damageTo(threat.kind, weapon.projectile, weapon.damage) * landing * gain;
    const rate = (hit * (wide ? WIDE_SHARE : 1)) / weapon.reloadTicks;
    damagePerTick += rate;
    damage += (rate * Math.min(ahead, weapon.range)) / speed;
    if (inflicts) {
      delays[inflicts] = DELAY[inflicts];
    }
  }
  return TOKEN_DAMAGE + (damage + damagePerTick * heldTicks) * delays.slow * delays.stun;
}

/** Above 1, a lane's mobs have more health than its towers can take from them. */
export function strainOf(threats: readonly Threat[], towers: readonly Defence[]): number {
  let strain = 0;
  for (const threat of threats) {
    strain += threat.hp / gauntlet(threat, towers, MOBS[threat.kind].boss ? 1 : threats.length);
  }
  return strain;
}
