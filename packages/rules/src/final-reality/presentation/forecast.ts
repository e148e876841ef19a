import { SPELLS, STATUSES } from '../content/spells.ts';
import { WEAPONS } from '../content/weapons.ts';
import { damageTo } from '../mechanics/damage.ts';
import { armsOf, canWield } from '../mechanics/equipment.ts';
import { healingOf } from '../mechanics/magic.ts';
import { placeInQueue, weightOf } from '../mechanics/queue.ts';
import { damageEachTurn } from '../mechanics/statuses.ts';
import { fighterById } from '../queries.ts';
import type { Fighter, Hero, SpellId, State } from '../state.ts';
import { heroIn, type Selection } from './selection.ts';

export interface ComingTurn {
  readonly fighter: Fighter;
  /** Units of time from now. */
  readonly wait: number;
  readonly isLost: boolean;
}

/** The hero as they would be with the selected weapon in hand, if they can use it. */
export function tryingOn(state: State, selection: Selection): Hero {
  const hero = heroIn(state, selection);
  const { arms } = selection;
  if (!arms || !canWield(hero.class, arms)) {
    return hero;
  }
  return { ...hero, weapon: arms === 'hands' ? undefined : arms };
}

/** The turns after this one, if nobody falls or changes weapon. `actor` is taking this one. */
export function comingTurns(state: State, actor: Fighter | undefined, count: number): ComingTurn[] {
  const queue = [...state.queue];
  const turns: ComingTurn[] = [];
  const requeue = (fighter: Fighter, time: number): void => {
    const at = time + weightOf(fighter);
    queue.splice(placeInQueue(queue, at), 0, { fighter: fighter.id, at });
  };
  if (actor) {
    requeue(actor, state.time);
  }
  for (let next = queue.shift(); next && turns.length < count; next = queue.shift()) {
    const fighter = next.fighter === actor?.id ? actor : fighterById(state, next.fighter);
    const isFirst = turns.every((turn) => turn.fighter.id !== fighter.id);
    const isLost = isFirst && fighter.statuses.paralysis !== undefined;
    turns.push({ fighter, wait: next.at - state.time, isLost });
    requeue(fighter, next.at);
  }
  return turns;
}

/** What the deed is certain to take from the target's HP at once. */
export function blowOf(hero: Hero, spell: SpellId | undefined, target: Fighter): number {
  const { attack, magic = 0 } = WEAPONS[armsOf(hero)];
  if (!spell) {
    return damageTo(target, attack);
  }
  return SPELLS[spell].strikes ? magic : 0;
}

/** What the deed would do, in a few characters. */
export function previewOf(hero: Hero, spell: SpellId | undefined, target: Fighter): string {
  const { healsPercent, inflicts } = spell ? SPELLS[spell] : {};
  const { magic } = WEAPONS[armsOf(hero)];
  const blow = blowOf(hero, spell, target);
  if (spell && !magic) {
    return 'none';
  }
  if (healsPercent) {
    return `+${healingOf(target, healsPercent)}`;
  }
  if (blow > 0 || !inflicts) {
    return blow >= target.hp ? `-${blow} KO` : `-${blow}`;
  }
  const { turns, takesTurn } = STATUSES[inflicts.status];
  return takesTurn ? 'skip' : `-${damageEachTurn(inflicts.status, magic ?? 0)} x${turns}`;
}
