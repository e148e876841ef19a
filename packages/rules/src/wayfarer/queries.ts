// Questions about a state, for rules, bots and screens. `refusalOf` is in `mechanics/turn.ts`.
export * from './queries/aim.ts';
export * from './queries/damage.ts';
export * from './queries/fighters.ts';
export * from './queries/gear.ts';
export * from './queries/ground.ts';
export * from './queries/prices.ts';
export * from './queries/sight.ts';
export { isRemembered, lootAt, lootFinder, lootNear } from './state/regions.ts';
