import { type Choice, type Intent, type Menu, play, type Select, say, select } from '@runelog/core';
import type { Command } from '../commands.ts';
import { TOWERS } from '../content/towers.ts';
import { buildOf, repairPrice, salePrice, upgradePrice } from '../queries.ts';
import type { State, Tower, TowerKind } from '../state.ts';
import { type Selection, towerOn } from './selection.ts';
import { offerInWords, powersInWords, siteInWords, towerInWords } from './wording.ts';

interface Service {
  readonly key: string;
  readonly label: string;
  /** What it costs or brings, while the tower has a use for it. */
  price(tower: Tower): number | undefined;
  detail(tower: Tower): string;
  readonly pays?: boolean;
}

export type ServiceVerb = 'upgrade' | 'repair' | 'sell';

export const SERVICES: Readonly<Record<ServiceVerb, Service>> = {
  upgrade: {
    key: 'u',
    label: 'Upgrade',
    price: upgradePrice,
    detail: ({ kind, rank }) =>
      `Rank ${rank + 1}, ${buildOf(kind, rank + 1).maxHp} HP: ${powersInWords(kind, rank + 1)}.`,
  },
  repair: {
    key: 'r',
    label: 'Repair',
    price: (tower) => (tower.hp < tower.maxHp ? repairPrice(tower) : undefined),
    detail: ({ hp, maxHp }) => `Restores ${maxHp - hp} HP.`,
  },
  sell: {
    key: 's',
    label: 'Sell',
    price: salePrice,
    detail: () => 'Clears the tile. A damaged tower brings less.',
    pays: true,
  },
};

function order(command: Command): Intent<State> {
  return { ...play(command), buzzes: true };
}

export function serve(state: State, selection: Selection, verb: ServiceVerb): Intent<State> {
  return towerOn(state, selection)
    ? order([verb, selection.column, selection.lane])
    : say(`Put the cursor on a tower to ${verb} it.`);
}

function towerMenu(state: State, tower: Tower): Menu<State> {
  const choices = (Object.keys(SERVICES) as ServiceVerb[]).flatMap((verb): Choice<State>[] => {
    const { key, label, price, detail, pays } = SERVICES[verb];
    const scrap = price(tower);
    if (scrap === undefined) {
      return [];
    }
    const colour = pays || scrap <= state.scrap ? 'text' : 'grey';
    const value = pays ? `+${scrap}` : `${scrap}`;
    return [
      { key, label, value, colour, detail: detail(tower), intent: serve(state, tower, verb) },
    ];
  });
  const title = `${TOWERS[tower.kind].name} at ${siteInWords(tower)}`;
  return { kind: 'menu', title, text: towerInWords(tower), choices };
}

/** Builds on an empty tile, and opens the menu of a tower. */
export function confirm(state: State, selection: Selection): Intent<State> {
  const { kind, column, lane } = selection;
  const tower = towerOn(state, selection);
  return tower ? towerMenu(state, tower) : order(['build', kind, column, lane]);
}

export function cursorInWords(state: State, selection: Selection): string {
  const tower = towerOn(state, selection);
  return tower ? towerInWords(tower) : `Build ${offerInWords(selection.kind)}`;
}

/** Chooses the tower to build, and says what it is for. */
export function pick(state: State, selection: Selection, kind: TowerKind): Intent<State> {
  const { name, description } = TOWERS[kind];
  return { ...choose(state, { ...selection, kind }), remark: `${name}: ${description}` };
}

export function choose(state: State, selection: Selection): Select {
  return select(selection, `At ${siteInWords(selection)}. ${cursorInWords(state, selection)}`);
}
