import { capitalised, type Label, type Overlay } from '@runelog/core';
import { nameOf } from '../../content/names.ts';
import { SPELLS } from '../../content/spells.ts';
import { obstacleTo, targetsOf } from '../../mechanics/magic.ts';
import { livingEnemies } from '../../queries.ts';
import type { Enemy, Hero, SpellId, State } from '../../state.ts';
import { previewOf } from '../forecast.ts';
import { DIVIDER_ROW, pictureOf, type Span, spanAt, spanOf } from '../layout.ts';
import { POINTERS } from '../looks.ts';
import { deedsOf, heroIn, type Selection } from '../selection.ts';
import { caption, hpGauge, statusTags, together } from './parts.ts';

const NAME_ROW = 6;
const DEED_COLUMNS = 15;

function pointerOver({ x, width }: Span, label: string): Label {
  const own = label.length + 2;
  const span = { x: x + Math.floor((width - own) / 2), width: own };
  return { ...span, y: 0, icon: POINTERS.down, label, colour: 'yellow' };
}

function overhead(state: State, enemy: Enemy, selection: Selection | undefined): Label[] {
  const span = spanOf(state, enemy);
  if (state.active === enemy.id) {
    return [pointerOver(span, 'Turn')];
  }
  if (!selection || !targetsOf(state, selection.spell).includes(enemy)) {
    return [];
  }
  const preview = previewOf(heroIn(state, selection), selection.spell, enemy);
  return [
    selection.enemy === enemy.id ? pointerOver(span, preview) : caption(span, 0, preview, 'grey'),
  ];
}

function underfoot(span: Span, enemy: Enemy): Label {
  const tags = statusTags(enemy);
  // Three tags fit only without their counts.
  const text = tags.map(({ label }) => (tags.length > 2 ? label.slice(0, 3) : label)).join(' ');
  return caption(span, NAME_ROW + 1, text || `defence ${enemy.defence}`, tags[0]?.colour ?? 'grey');
}

function enemyCard(state: State, enemy: Enemy, selection: Selection | undefined): Overlay {
  const span = spanOf(state, enemy);
  return {
    pictures: [pictureOf(state, enemy)],
    labels: [
      ...overhead(state, enemy, selection),
      { ...span, y: NAME_ROW, ...hpGauge(enemy, nameOf(state, enemy)) },
      underfoot(span, enemy),
    ],
  };
}

/** A mage's choices, along the divider. */
export function deedTabs(hero: Hero): (Span & { spell: SpellId | undefined })[] {
  const deeds = deedsOf(hero);
  return deeds.length > 1
    ? deeds.map((spell, index) => ({ ...spanAt(index, deeds.length, DEED_COLUMNS), spell }))
    : [];
}

function deedLabels(hero: Hero, selection: Selection): Label[] {
  return deedTabs(hero).map(({ spell, ...span }) => {
    const text = spell ? `${capitalised(spell)} ${SPELLS[spell].mana}` : 'Attack';
    const colour = spell && obstacleTo(hero, spell) ? 'shadow' : 'cyan';
    return { ...caption(span, DIVIDER_ROW, text, colour), isSelected: spell === selection.spell };
  });
}

export function battlefield(state: State, selection: Selection | undefined): Overlay {
  return together(...livingEnemies(state).map((enemy) => enemyCard(state, enemy, selection)), {
    labels: selection && deedLabels(heroIn(state, selection), selection),
  });
}
