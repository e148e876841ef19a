// Events as the tests expect them. A fighter is 0 for the player, or an enemy's id.

export const moved = (actor, x, y, cause = 'walk') => ({ type: 'moved', actor, x, y, cause });
export const waited = { type: 'waited' };

export function used(actor, item, [x, y], readyOn) {
  return { type: 'itemUsed', actor, item, x, y, readyOn };
}

export function hit(by, target, cause, amount, hp, more = {}) {
  return { type: 'damaged', target, by, amount, hp, element: 'physical', cause, ...more };
}

export const gained = (target, status, endsOn) => ({
  type: 'statusGained',
  target,
  status,
  endsOn,
});
export const lost = (target, status) => ({ type: 'statusLost', target, status });
export const healed = (target, amount, cause) => ({ type: 'healed', target, amount, cause });
export const delayed = (enemy, readyOn) => ({ type: 'enemyDelayed', enemy, readyOn });
export const alerted = (enemy) => ({ type: 'enemyAlerted', enemy });
export const threatEnded = (enemy, cause) => ({ type: 'threatEnded', enemy, cause });

export function threat(enemy, item, landsOn, ...cells) {
  return { type: 'threatMade', enemy, item, cells: cells.map(([x, y]) => ({ x, y })), landsOn };
}
