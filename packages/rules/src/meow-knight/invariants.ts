import type { Invariant } from '@runelog/core';
import type { Verdict } from '../shared/verdict.ts';
import { MOST_SLOTS } from './content/shop.ts';
import type { Event } from './events.ts';
import { isGoalMet } from './mechanics/floors.ts';
import { isInWall } from './queries/terrain.ts';
import type { State } from './state.ts';

function healthInRange({ knight, foes }: State): Verdict {
  const { hp, maxHp, mp, maxMp } = knight;
  if (hp < 0 || hp > maxHp || mp < 0 || mp > maxMp) {
    return `the knight has ${hp} of ${maxHp} hp and ${mp} of ${maxMp} mp`;
  }
  const wrong = foes.findIndex((foe) => foe.hp < 0 || foe.hp > foe.maxHp);
  return wrong < 0 || `foes.${wrong}.hp is out of range`;
}

function unhurtWhileInvincible({ lastHurt }: State): Verdict {
  return !lastHurt?.wasInvincible || `the knight was hurt at tick ${lastHurt.at} while invincible`;
}

/** A blast is only a flash, and may cover a wall. */
function nothingInWalls(state: State): Verdict {
  const { rows } = state.room;
  if (state.phase === 'hall') {
    return true;
  }
  for (const list of ['foes', 'things', 'shots'] as const) {
    const stuck = state[list].findIndex((each) => isInWall(rows, each));
    if (stuck >= 0) {
      return `${list}.${stuck} is inside a solid tile`;
    }
  }
  return !isInWall(rows, state.knight) || 'the knight is inside a solid tile';
}

function abilitiesEndWithTheClimb({ phase, knight }: State): Verdict {
  const isClear = phase !== 'hall' || knight.abilities.length === 0;
  return isClear || `the knight is in the hall and knows ${knight.abilities.join(', ')}`;
}

export const invariants: Record<string, Invariant<State, Event>> = {
  'gold-never-negative': ({ gold }) => gold >= 0 || `gold is ${gold}`,
  'one-to-three-slots': ({ slots: { length } }) =>
    (length >= 1 && length <= MOST_SLOTS) || `there are ${length} slots`,
  'health-in-range': healthInRange,
  'unhurt-while-invincible': unhurtWhileInvincible,
  'nothing-in-walls': nothingInWalls,
  'exit-shut-until-earned': (state) =>
    !state.room.isOpen || isGoalMet(state) || `room.isOpen, with the ${state.room.goal} left`,
  'abilities-end-with-the-climb': abilitiesEndWithTheClimb,
};
