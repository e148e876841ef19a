import type { Label, Overlay, Picture, Row } from '@runelog/core';
import { trimmedIn, widthOf } from '../../../shared/presentation/art.ts';
import { armsName, kindName, nameOf } from '../../content/names.ts';
import { GRAVE } from '../../content/sprites/heroes.ts';
import { HELD_ART } from '../../content/sprites/weapons.ts';
import { armsOf, wielded } from '../../mechanics/equipment.ts';
import { heroesOf, isAlive } from '../../queries.ts';
import type { Hero, State } from '../../state.ts';
import { previewOf } from '../forecast.ts';
import { PARTY_ROW, pictureOf, spanOf } from '../layout.ts';
import { colourOf, POINTERS } from '../looks.ts';
import { heroIn, type Selection, targetIn } from '../selection.ts';
import { hpGauge, statusTags, together } from './parts.ts';

/** The column beside a hero and their weapon. */
const NOTES = { offset: 8, width: 6, rows: 3 } as const;
const MANA_ROW = PARTY_ROW + NOTES.rows;

function heldWeapon(hero: Hero, { x, y, art }: Picture): Picture[] {
  const { type } = wielded(hero);
  const held = type && trimmedIn(HELD_ART[type], colourOf(armsOf(hero)));
  return held ? [{ x: x + widthOf(art), y, art: held, id: `${hero.id} weapon` }] : [];
}

function pointersAt(state: State, hero: Hero, selection: Selection | undefined): Row[] {
  const icon = POINTERS.left;
  if (selection && !selection.arms && targetIn(state, selection)?.id === hero.id) {
    const label = previewOf(heroIn(state, selection), selection.spell, hero);
    return [{ icon, label, colour: 'green' }];
  }
  if (state.active === hero.id) {
    return [{ icon, label: 'Turn', colour: 'yellow' }];
  }
  return selection?.hero === hero.id ? [{ icon, label: '' }] : [];
}

function heroCard(state: State, hero: Hero, selection: Selection | undefined): Overlay {
  const span = spanOf(state, hero);
  const picture = pictureOf(state, hero);
  if (!isAlive(hero)) {
    const name: Label = { ...span, y: MANA_ROW + 1, label: kindName(hero), colour: 'shadow' };
    return { pictures: [{ ...picture, art: GRAVE }], labels: [name] };
  }
  const beside = { x: span.x + NOTES.offset, width: NOTES.width };
  const notes = [...pointersAt(state, hero, selection), ...statusTags(hero)].slice(0, NOTES.rows);
  const isChosen = (state.active ?? selection?.hero) === hero.id;
  // A mage's name leaves no room for a letter.
  const shortName = nameOf(state, hero).replace(/^(\w)\w+ (Mage \w)$/, '$1. $2');
  const labels: Label[] = [
    ...notes.map((row, index) => ({ ...row, ...beside, y: PARTY_ROW + index })),
    { ...span, y: MANA_ROW + 1, ...hpGauge(hero, shortName) },
    {
      ...span,
      y: MANA_ROW + 2,
      label: armsName(armsOf(hero)),
      value: `w${wielded(hero).weight}`,
      colour: isChosen ? 'yellow' : 'grey',
    },
  ];
  if (hero.maxMana > 0) {
    const bar = { value: hero.mana, max: hero.maxMana, colour: 'blue' } as const;
    labels.push({ ...beside, y: MANA_ROW, label: 'MP', value: `${hero.mana}`, bar });
  }
  return { pictures: [picture, ...heldWeapon(hero, picture)], labels };
}

export function party(state: State, selection: Selection | undefined): Overlay {
  return together(...heroesOf(state).map((hero) => heroCard(state, hero, selection)));
}
