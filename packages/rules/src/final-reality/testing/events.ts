export const queued = (fighter, at, place) => ({ type: 'queued', fighter, at, place });
export const turnBegan = (fighter, time) => ({ type: 'turnBegan', fighter, time });
export const turnLost = (fighter) => ({ type: 'turnLost', fighter });
export const fell = (fighter) => ({ type: 'fell', fighter });
export const stowed = (hero, weapon) => ({ type: 'weaponStowed', hero, weapon });
export const equipped = (hero, weapon) => ({ type: 'weaponEquipped', hero, weapon });
export const waned = (target, status, turns) => ({ type: 'statusWaned', target, status, turns });

export function hit(by, target, amount, hp, cause = 'attack') {
  return { type: 'damaged', target, by, amount, hp, cause };
}

export function suffered(target, cause, amount, hp) {
  return { type: 'damaged', target, amount, hp, cause };
}

export function cast(spell, target, mana) {
  return { type: 'spellCast', by: 'hero1', spell, target, mana };
}

export function afflicted(target, status, damage, turns) {
  return { type: 'afflicted', target, status, damage, turns };
}
