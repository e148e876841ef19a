import { type Choice, type Menu, say, type TableRow } from '@runelog/core';
import { LEVELS } from '../content/levels.ts';
import { MOBS } from '../content/mobs.ts';
import { TOWERS } from '../content/towers.ts';
import { damageTo } from '../mechanics/damage.ts';
import { mobHp, tilesPerSecond } from '../queries.ts';
import { type MobKind, type State, TOWER_KINDS, type TowerProjectile } from '../state.ts';
import { MOB_COLOURS } from './looks.ts';

const ARMED_TOWERS = TOWER_KINDS.flatMap((kind) => {
  const { arms } = TOWERS[kind];
  return arms
    ? [{ kind, damage: arms.damage, projectile: arms.projectile as TowerProjectile }]
    : [];
});

/** Every kind that the level can hold, with the first wave that can hold it. */
function rosterOf({ level, waves }: State): (readonly [kind: MobKind, fromWave: number])[] {
  const { roster, boss } = LEVELS[level];
  const kinds = roster.flatMap(([kind, fromWave]) =>
    [kind, MOBS[kind].splitsInto ?? []].flat().map((each) => [each, fromWave] as const),
  );
  const isFirst = ([kind]: readonly [MobKind, number], index: number): boolean =>
    kinds.findIndex(([other]) => other === kind) === index;
  return [...kinds.filter(isFirst), [boss, waves]];
}

function weaknesses(kind: MobKind): TableRow[] {
  const { takes } = MOBS[kind];
  const row = (name: string, cell: (tower: (typeof ARMED_TOWERS)[number]) => string): TableRow => ({
    cells: [name, ...ARMED_TOWERS.map(cell)],
  });
  return [
    row('Hit by', ({ projectile }) => projectile),
    row('Tower', (tower) => tower.kind),
    { ...row('Takes', ({ projectile }) => `${takes[projectile]}%`), colour: 'white' },
    row('Damage', ({ damage, projectile }) => `${damageTo(kind, projectile, damage)}`),
  ];
}

function habits(kind: MobKind): string {
  const { description, arms, dodges, deflects, bounty, breach } = MOBS[kind];
  return [
    description,
    `Shoots: ${arms.projectile}, ${arms.damage} damage, range ${arms.rangeTiles}.`,
    ...(dodges ? [`Dodges ${dodges}%.`] : []),
    ...(deflects ? [`Deflects ${deflects}%.`] : []),
    `Brings ${bounty} scrap, or costs the base ${breach}.`,
  ].join(' ');
}

function card(state: State, kind: MobKind, fromWave: number): Choice<State> {
  const { name } = MOBS[kind];
  const hp = mobHp(state.level, kind, Math.max(state.wave, fromWave));
  const detail = habits(kind);
  return {
    label: fromWave > state.wave ? `${name}, from wave ${fromWave}` : name,
    value: `${hp} HP, ${tilesPerSecond(kind).toFixed(1)} tiles/s`,
    colour: MOB_COLOURS[kind],
    detail,
    table: weaknesses(kind),
    intent: say(`${name}: ${detail}`),
  };
}

/** A card for each kind of mob in the level. */
export function mobCards(state: State): Menu<State> {
  return {
    kind: 'menu',
    title: `Mobs of the ${LEVELS[state.level].name} level`,
    choices: rosterOf(state).map(([kind, fromWave]) => card(state, kind, fromWave)),
  };
}
