// How a floor ends.
import { FLOOR_GOLD, TOP_FLOOR } from '../content/floors.ts';
import type { Step } from '../events.ts';
import { overlap } from '../state/space.ts';
import type { State } from '../state.ts';
import { offerCards } from './cards.ts';
import { climb } from './climb.ts';
import { isInTutorial, reachHall, sufferDefeat } from './hall.ts';
import { clearShots } from './shots.ts';
import { gainGold } from './treasure.ts';

export function isGoalMet({ room, things, foes }: State): boolean {
  return room.goal === 'key'
    ? things.every(({ kind }) => kind !== 'key')
    : foes.every(({ hp }) => hp === 0);
}

function fall(step: Step): void {
  if (step.state.isPractice) {
    step.emit({ type: 'lost' });
  } else if (isInTutorial(step.state)) {
    reachHall(step);
  } else {
    sufferDefeat(step);
  }
}

function takeExit(step: Step): void {
  const { floor, room } = step.state;
  const isBossFloor = room.goal === 'boss';
  step.emit({ type: 'floorPassed', floor });
  if (isInTutorial(step.state)) {
    reachHall(step);
    return;
  }
  const { base, perFloor, boss } = FLOOR_GOLD;
  gainGold(step, base + perFloor * floor + (isBossFloor ? boss : 0), 'floor');
  if (isBossFloor) {
    offerCards(step);
  } else {
    climb(step);
  }
}

/** The last fight has no use for its exit. It is won when the dead have vanished. */
function finish(step: Step): void {
  const { isPractice, floor, room, foes } = step.state;
  if (room.goal !== 'key' && !room.isOpen) {
    clearShots(step);
  }
  if (isPractice || floor === TOP_FLOOR) {
    if (foes.length === 0) {
      step.emit({ type: 'won' });
    }
  } else if (!room.isOpen) {
    step.emit({ type: 'exitOpened' });
  } else if (overlap(room.exit, step.state.knight)) {
    takeExit(step);
  }
}

export function settleFloor(step: Step): void {
  const { knight, tick } = step.state;
  if (knight.hp > 0 && isGoalMet(step.state)) {
    finish(step);
  } else if (knight.hp === 0 && tick >= knight.actUntil) {
    fall(step);
  }
}
