import type { Label, Overlay } from '@runelog/core';
import { armsName, kindName } from '../../content/names.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { canWield } from '../../mechanics/equipment.ts';
import type { Arms, State } from '../../state.ts';
import { previewOf, tryingOn } from '../forecast.ts';
import { CARDS, cardAt, centredIn, DIVIDER_ROW, type Span, spanAt } from '../layout.ts';
import { armsIcon, POINTERS, rackedArt } from '../looks.ts';
import { heroIn, rackOf, type Selection, targetIn } from '../selection.ts';
import { caption, heading, together } from './parts.ts';

const PEG_COLUMNS = 3;
const NAME_ROW = 4;

export type Shelved = Span & { readonly arms: Arms };

/** The whole inventory in small, along the top row. */
export function pegsOf(state: State, selection: Selection): Shelved[] {
  const rack = rackOf(state, heroIn(state, selection));
  return rack.map((arms, index) => ({ ...spanAt(index, rack.length, PEG_COLUMNS), arms }));
}

/** The page of the inventory that holds the selected weapon. */
export function cardsOf(state: State, selection: Selection): Shelved[] {
  const rack = rackOf(state, heroIn(state, selection));
  const first = Math.floor(rack.indexOf(selection.arms ?? 'hands') / CARDS) * CARDS;
  return rack.slice(first, first + CARDS).map((arms, index) => ({ ...cardAt(index), arms }));
}

export function weaponCard({ arms, ...span }: Shelved, isUsable = true): Overlay {
  const { attack, weight, magic } = WEAPONS[arms];
  const colour = isUsable ? 'text' : 'shadow';
  const power = magic
    ? { label: 'Magic', value: `${magic}` }
    : { label: 'Attack', value: `${attack}` };
  const figures = { x: span.x + 1, width: span.width - 2, colour } as const;
  return {
    pictures: [{ ...centredIn(span, 1, rackedArt(arms)), tint: isUsable ? undefined : 'shadow' }],
    labels: [
      caption(span, NAME_ROW, armsName(arms), isUsable ? 'white' : 'grey'),
      { ...figures, y: NAME_ROW + 1, ...power },
      { ...figures, y: NAME_ROW + 2, label: 'Weight', value: `${weight}` },
    ],
  };
}

function verdictOn(state: State, selection: Selection, { arms, ...span }: Shelved): Label[] {
  const target = targetIn(state, selection);
  const y = NAME_ROW + 3;
  if (!canWield(heroIn(state, selection).class, arms)) {
    return [caption(span, y, 'cannot use', 'red')];
  }
  if (!target) {
    return [];
  }
  const preview = previewOf(tryingOn(state, { ...selection, arms }), selection.spell, target);
  const named = `${kindName(target)} ${preview}`;
  return [caption(span, y, named.length > span.width ? preview : named, 'yellow')];
}

export function inventory(state: State, selection: Selection): Overlay {
  const hero = heroIn(state, selection);
  const pegs = pegsOf(state, selection).map(({ x, arms }): Label => {
    const { glyph, colour } = armsIcon(arms);
    const label = arms === selection.arms ? `[${glyph}]` : ` ${glyph}`;
    const shade = canWield(hero.class, arms) ? colour : 'shadow';
    return {
      x,
      y: 0,
      width: PEG_COLUMNS,
      label,
      colour: shade,
      isSelected: arms === selection.arms,
    };
  });
  const cards = cardsOf(state, selection).map((card) => {
    const { arms, ...span } = card;
    const chosen: Label = { ...span, y: NAME_ROW, label: armsName(arms), isSelected: true };
    // The longest names leave no room for a pointer.
    const icon = armsName(arms).length + 2 <= span.width ? POINTERS.right : undefined;
    return together(weaponCard(card, canWield(hero.class, arms)), {
      labels: [
        ...verdictOn(state, selection, card),
        ...(arms === selection.arms ? [{ ...chosen, icon }] : []),
      ],
    });
  });
  const place = pegs.findIndex(({ isSelected }) => isSelected) + 1;
  const title = heading(DIVIDER_ROW, `Inventory, ${place} of ${pegs.length}`, 'sand');
  return together(...cards, { labels: [...pegs, title] });
}
