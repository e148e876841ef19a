import type { Ruling } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import type { Step } from '../events.ts';
import { activeHero, atPlace, livingEnemies, livingHeroes, subjectOf } from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { damageTo, hurt } from './damage.ts';
import { wielded } from './equipment.ts';
import { joinQueue } from './queue.ts';
import { inflict } from './statuses.ts';

export const NO_BATTLE = 'The battle has not started.';

export function attack(state: State, place: number): Ruling {
  const hero = activeHero(state);
  const enemy = atPlace(livingEnemies(state), place);
  if (!hero) {
    return NO_BATTLE;
  }
  if (!enemy) {
    return `No enemy stands in place ${place}.`;
  }
  return (step) => {
    const amount = damageTo(enemy, wielded(hero).attack);
    hurt(step, { target: enemy.id, by: hero.id, amount, cause: 'attack' });
    joinQueue(step, hero.id);
  };
}

export function actEnemy(step: Step, enemy: Enemy): void {
  const hero = step.pick('target', subjectOf(enemy), livingHeroes(step.state));
  const amount = damageTo(hero, enemy.attack);
  const { inflicts } = ENEMIES[enemy.kind];
  hurt(step, { target: hero.id, by: enemy.id, amount, cause: 'attack' });
  if (inflicts) {
    inflict(step, hero.id, inflicts, enemy.attack);
  }
}
