import { byId } from '../../shared/lookup.ts';
import { percentOf } from '../../shared/numbers.ts';
import { MOBS } from '../content/mobs.ts';
import { BURN_PERCENT, PROJECTILES, STATUS_TICKS } from '../content/projectiles.ts';
import type { EventOf } from '../events.ts';
import { suffers } from '../queries.ts';
import { columnAt, isLane, TICKS_PER_SECOND } from '../state/field.ts';
import type { Mob, MobKind, Projectile, StatusId } from '../state.ts';
import type { Battle } from './battle.ts';
import { newcomer } from './waves.ts';

export function damageTo(kind: MobKind, projectile: Projectile, damage: number): number {
  const takes: Partial<Record<Projectile, number>> = MOBS[kind].takes;
  return Math.max(1, percentOf(damage, takes[projectile] ?? 100));
}

/** Returns whether the mob lives. */
function wound({ step, fallen }: Battle, hit: EventOf<'hit'>): boolean {
  step.emit(hit);
  const mob = byId(step.state.mobs, hit.mob);
  if (mob.hp === 0) {
    fallen.push(mob);
    step.emit({ type: 'killed', mob: mob.id, bounty: MOBS[mob.kind].bounty });
  }
  return mob.hp > 0;
}

function afflict({ step }: Battle, mob: number, status: StatusId, amount: number): void {
  // The status starts with the next tick.
  const until = step.state.tick + 1 + STATUS_TICKS;
  const burn = status === 'burn' && { damage: Math.max(1, percentOf(amount, BURN_PERCENT)) };
  step.emit({ type: 'afflicted', mob, status, until, ...burn });
}

type Blow = { readonly projectile: Projectile; readonly damage: number };

export function strike(
  battle: Battle,
  mob: Mob,
  { projectile, damage }: Blow,
  shot?: number,
): void {
  const amount = damageTo(mob.kind, projectile, damage);
  const source = shot !== undefined && { shot };
  const lives = wound(battle, { type: 'hit', mob: mob.id, ...source, amount, cause: projectile });
  const { inflicts } = PROJECTILES[projectile];
  if (lives && inflicts) {
    afflict(battle, mob.id, inflicts, amount);
  }
}

/** Burns hurt on each whole second, so lighting a mob again never puts its next hurt off. */
export function burnMobs(battle: Battle): void {
  const { state } = battle.step;
  if (state.tick % TICKS_PER_SECOND === 0) {
    for (const mob of state.mobs.filter((each) => suffers(state, each, 'burn'))) {
      wound(battle, { type: 'hit', mob: mob.id, amount: mob.burnDamage, cause: 'burn' });
    }
  }
}

/** One comes out on each side, or in the parent's own lane where that side is taken. */
export function splitFallen({ step, towers, fallen }: Battle): void {
  for (const { id: parent, kind: parentKind, subject, wave, lane, x } of fallen) {
    const kind = MOBS[parentKind].splitsInto;
    if (!kind) {
      continue;
    }
    for (const [place, side] of [lane - 1, lane + 1].entries()) {
      const isFree = isLane(side) && !towers.at(columnAt(x), side);
      const origin = { subject: subject + place + 1, kind, wave, lane: isFree ? side : lane, x };
      step.emit({ type: 'splitOff', ...newcomer(step.state, origin), parent });
    }
  }
}
