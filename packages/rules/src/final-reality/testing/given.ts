import { scenario } from '@runelog/lab/testing';
import { finalReality } from '../game.ts';
import { initial, type State } from '../state.ts';

const SPARE = 'kris';

/** A hero of round numbers, whatever the tables say of the class. */
export function hero(heroClass, weapon?, changes = {}) {
  const body = { hp: 100, maxHp: 100, mana: 100, maxMana: 100, defence: 10, statuses: {} };
  return { class: heroClass, ...body, ...(weapon && { weapon }), ...changes };
}

export function enemy(changes = {}) {
  const body = { hp: 200, maxHp: 200, attack: 30, defence: 5, weight: 50, statuses: {} };
  return { kind: 'goblin', ...body, ...changes };
}

/**
 * A battle at time 0, in the first hero's turn. `at` says when a fighter is due. Without it a hero
 * is due at once and an enemy at 100, so that nothing happens unless a test asks for it.
 */
export function battle(heroes, enemies, changes = {}): State {
  const row = (side, fighters, due) =>
    fighters.map((fighter, index) => ({ id: `${side}${index + 1}`, at: due, ...fighter }));
  const everyone = [...row('hero', heroes, 0), ...row('enemy', enemies, 100)];
  const { inventory = [SPARE], battles = 1 } = changes as Partial<State>;
  return {
    ...initial(),
    phase: 'fighting',
    active: 'hero1',
    fighters: Object.fromEntries(everyone.map(({ at, ...fighter }) => [fighter.id, fighter])),
    queue: everyone
      .filter(({ id, hp }) => id !== 'hero1' && hp > 0)
      .map(({ id, at }) => ({ fighter: id, at }))
      .sort((left, right) => left.at - right.at),
    bands: Array.from({ length: battles }, () => ['dragon']),
    inventory,
    acquired: [...inventory, ...heroes.flatMap(({ weapon }) => weapon ?? [])],
    ...changes,
  };
}

export function given(heroes, enemies, changes = {}) {
  return scenario(finalReality, battle(heroes, enemies, changes));
}

/** The same, blind to the comings and goings of the queue. */
export function givenBlows(heroes, enemies, changes = {}) {
  return given(heroes, enemies, changes).ignoring('queued', 'turnBegan');
}

export function givenCamp(heroes, changes = {}) {
  const { active, ...state } = battle(heroes, [], { phase: 'mustering', queue: [], ...changes });
  return scenario(finalReality, state);
}
