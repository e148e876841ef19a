import type { Ruling } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import { THREATS } from '../content/quests.ts';
import type { Step } from '../events.ts';
import { bandAhead, livingEnemies, livingHeroes } from '../queries.ts';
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

function drawBand(step: Step, battle: number, threat: number): EnemyKind[] {
  const kinds: EnemyKind[] = [];
  let threatLeft = threat;
  for (let place = 1; place <= ENEMY_IDS.length && threatLeft > 0; place += 1) {
    const fits = (kind: EnemyKind): boolean =>
      canMakeUp(threatLeft - ENEMIES[kind].threat, ENEMY_IDS.length - place);
    const kind = step.pick('enemy', battle * 10 + place, ENEMY_KINDS.filter(fits));
    kinds.push(kind);
    threatLeft -= ENEMIES[kind].threat;
  }
  return kinds;
}

/** In step 0, so that the seed alone decides whom the party meets. */
export function gatherBands(step: Step): void {
  for (const [index, threat] of THREATS.slice(-step.state.battles).entries()) {
    const battle = index + 1;
    step.emit({ type: 'bandGathered', battle, kinds: drawBand(step, battle, threat) });
  }
}

function bringOnEnemies(step: Step): void {
  const band = bandAhead(step.state);
  for (const [index, enemy] of ENEMY_IDS.entries()) {
    const kind = band[index];
    if (kind) {
      const { hp, attack, defence, weight } = ENEMIES[kind];
      step.emit({ type: 'enemyAppeared', enemy, kind, hp, attack, defence, weight });
    }
  }
}

export function start(state: State): Ruling {
  if (state.phase === 'fighting') {
    return 'The battle has started already.';
  }
  return (step) => {
    step.emit({ type: 'battleStarted', battle: state.battlesWon + 1 });
    bringOnEnemies(step);
    for (const { id } of [...livingHeroes(step.state), ...livingEnemies(step.state)]) {
      joinQueue(step, id);
    }
  };
}
