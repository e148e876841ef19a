export const fired = (tower, shot, lane) => ({ type: 'fired', tower, shot, lane });
export const mobFired = (mob, shot, lane) => ({ type: 'mobFired', mob, shot, lane });
export const spent = (shot) => ({ type: 'spent', shot });
export const paced = (mob, pace, cause) => ({ type: 'paced', mob, pace, cause });
export const killed = (mob, bounty) => ({ type: 'killed', mob, bounty });
export const sidestepped = (mob, from, lane) => ({ type: 'sidestepped', mob, from, lane });

export function hit(mob, amount, cause, shot?) {
  return { type: 'hit', mob, ...(shot && { shot }), amount, cause };
}

export function towerHit(tower, amount, cause, shot) {
  return { type: 'towerHit', tower, shot, amount, cause };
}

export function afflicted(mob, status, until, damage?) {
  return { type: 'afflicted', mob, status, until, ...(damage && { damage }) };
}
