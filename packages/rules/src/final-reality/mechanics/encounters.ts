import type { Ruling } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import { THREATS } from '../content/quests.ts';
import type { Step } from '../events.ts';
import { livingEnemies, livingHeroes } from '../queries.ts';
import { ENEMY_IDS, ENEMY_KINDS, type EnemyKind, type State } from '../state.ts';
import { joinQueue } from './queue.ts';

const THREAT_SIZES = [...new Set(ENEMY_KINDS.map((kind) => ENEMIES[kind].threat))];

/** Whether at most this many enemies can add up to exactly this threat. */
function canMakeUp(threat: number, places: number): boolean {
  if (threat <= 0 || places === 0) {
    return threat === 0;
  }
  return THREAT_SIZES.some((size) => canMakeUp(threat - size, places - 1));
}

function threatOfNextBattle({ battles, battlesWon }: State): number {
  return THREATS.at(battlesWon - battles) ?? THREATS[0];
}

function drawEnemies(step: Step): void {
  let threatLeft = threatOfNextBattle(step.state);
  for (const [index, enemy] of ENEMY_IDS.entries()) {
    if (threatLeft === 0) {
      return;
    }
    const fits = (kind: EnemyKind): boolean =>
      canMakeUp(threatLeft - ENEMIES[kind].threat, ENEMY_IDS.length - index - 1);
    const kind = step.pick('enemy', index + 1, ENEMY_KINDS.filter(fits));
    const { threat, hp, attack, defence, weight } = ENEMIES[kind];
    step.emit({ type: 'enemyAppeared', enemy, kind, hp, attack, defence, weight });
    threatLeft -= threat;
  }
}

export function start(state: State): Ruling {
  if (state.phase === 'fighting') {
    return 'The battle has started already.';
  }
  return (step) => {
    step.emit({ type: 'battleStarted', battle: state.battlesWon + 1 });
    drawEnemies(step);
    for (const { id } of [...livingHeroes(step.state), ...livingEnemies(step.state)]) {
      joinQueue(step, id);
    }
  };
}
