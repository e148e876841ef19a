// The figures and the shop at the left of the board, and the next wave along its top.
import { capitalised, type Label, type Row } from '@runelog/core';
import { gauge } from '../../shared/gauge.ts';
import { LEVELS } from '../content/levels.ts';
import { PAY_TICKS, TOWERS } from '../content/towers.ts';
import { buildOf, payOf } from '../queries.ts';
import { TILE } from '../state/field.ts';
import { type State, TOWER_KINDS, type TowerKind } from '../state.ts';
import { BASE_LEFT, FIRST_SHOP_ROW, PANEL_WIDTH } from './layout.ts';
import { healthColour, MOB_COLOURS, THEMES, TOWER_COLOURS } from './looks.ts';
import { type Selection, towerOn } from './selection.ts';
import { inSeconds, makeUp, secondsUntil } from './wording.ts';

type PanelLine = Row & Pick<Label, 'isSelected'>;

const CARD_ROW = FIRST_SHOP_ROW + TOWER_KINDS.length + 1;
const IMMINENT_SECONDS = 5;

function stacked(top: number, rows: readonly PanelLine[]): Label[] {
  return rows.map((row, index) => ({ ...row, x: 0, y: top + index, width: PANEL_WIDTH }));
}

function health(label: string, { hp, maxHp }: State['base']): Row {
  return gauge(label, hp, maxHp, healthColour(hp, maxHp));
}

function standing({ level, wave, waves, scrap, base }: State): Row[] {
  return [
    { label: LEVELS[level].name, colour: THEMES[level].colour },
    { label: 'Wave', value: `${wave}/${waves}` },
    { label: 'Scrap', value: `${scrap}`, colour: 'yellow' },
    health('Base', base),
  ];
}

function shop({ scrap }: State, selection: Selection | undefined): PanelLine[] {
  return TOWER_KINDS.map((kind, index) => {
    const { name, price } = TOWERS[kind];
    const colour = price <= scrap ? TOWER_COLOURS[kind] : 'shadow';
    const isSelected = kind === selection?.kind;
    return { label: `${index + 1} ${name}`, value: `${price}`, colour, isSelected };
  });
}

function powers(kind: TowerKind, rank: number): Row[] {
  const { weapon } = buildOf(kind, rank);
  const pay = payOf({ kind, rank });
  if (!weapon) {
    const every = { label: 'Every', value: inSeconds(PAY_TICKS) };
    return pay > 0 ? [{ label: 'Pays', value: `${pay}` }, every] : [];
  }
  return [
    { label: capitalised(weapon.projectile), value: `${weapon.damage}` },
    { label: 'Range', value: `${weapon.range / TILE}` },
    ...(TOWERS[kind].buried ? [] : [{ label: 'Every', value: inSeconds(weapon.reloadTicks) }]),
  ];
}

/** The tower at the cursor, or the one that would be built there. */
function card(state: State, selection: Selection): Row[] {
  const tower = towerOn(state, selection);
  const { kind, rank } = tower ?? { kind: selection.kind, rank: 1 };
  const { name, hp } = TOWERS[kind];
  return [
    { label: name, value: tower ? `rank ${rank}` : 'new', colour: TOWER_COLOURS[kind] },
    tower ? health('HP', tower) : { label: 'HP', value: `${hp}` },
    ...powers(kind, rank),
  ];
}

function forecast(state: State): Row[] {
  const { next, mobs, entering } = state;
  if (!next) {
    return [{ label: `The last wave: ${mobs.length + entering.length} left`, colour: 'orange' }];
  }
  const seconds = secondsUntil(state, next.at);
  const colour = seconds <= IMMINENT_SECONDS ? 'orange' : 'text';
  return [
    { label: `Next in ${`${seconds}`.padStart(2)} s:`, colour },
    ...makeUp(next.mobs).map(([kind, count]) => ({
      label: `${count} ${capitalised(kind)}`,
      colour: MOB_COLOURS[kind],
    })),
  ];
}

function alongTheTop(rows: readonly Row[]): Label[] {
  let x = BASE_LEFT;
  return rows.map((row) => {
    const label = { ...row, x, y: 0, width: row.label.length };
    x += label.width + 1;
    return label;
  });
}

export function panel(state: State, selection: Selection | undefined): Label[] {
  return [
    ...stacked(0, standing(state)),
    ...stacked(FIRST_SHOP_ROW, shop(state, selection)),
    ...stacked(CARD_ROW, selection ? card(state, selection) : []),
    ...alongTheTop(forecast(state)),
  ];
}
