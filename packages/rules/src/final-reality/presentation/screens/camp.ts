import { capitalised, type Label, type Light, type Overlay } from '@runelog/core';
import { CLASSES } from '../../content/classes.ts';
import { CAMPFIRE } from '../../content/sprites/effects.ts';
import { HERO_ART } from '../../content/sprites/heroes.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { bandAhead } from '../../queries.ts';
import { CLASS_IDS, type State } from '../../state.ts';
import { cardAt, centredIn, DIVIDER_ROW } from '../layout.ts';
import { heroIn, type Selection } from '../selection.ts';
import { weaponCard } from './inventory.ts';
import { caption, heading, together } from './parts.ts';

export const LOOT_CARD = cardAt(3);
export const FIRELIGHT: Light = { x: cardAt(1).x + 5, y: 3.5, radius: 14, colour: 'orange' };

export function newestLoot({ acquired }: State): State['acquired'][number] | undefined {
  const weapon = acquired.at(-1);
  return weapon && WEAPONS[weapon].isLoot ? weapon : undefined;
}

function scouting(state: State): Label[] {
  const band = bandAhead(state).map(capitalised);
  return band.length > 0 ? [heading(DIVIDER_ROW - 1, `Ahead: ${band.join(', ')}`, 'red')] : [];
}

export function startScreen(state: State, selection: Selection | undefined): Overlay {
  const chosen = selection && heroIn(state, selection).class;
  const cards = CLASS_IDS.map((heroClass, index): Overlay => {
    const span = cardAt(index);
    const name = caption(span, 5, CLASSES[heroClass].name);
    return {
      pictures: [centredIn(span, 1, HERO_ART[heroClass])],
      labels: [{ ...name, isSelected: heroClass === chosen }],
    };
  });
  return together(...cards, {
    labels: [
      heading(0, 'F I N A L   R E A L I T Y', 'yellow'),
      ...scouting(state),
      heading(DIVIDER_ROW, 'Choose your four heroes, then Start', 'sand'),
    ],
  });
}

export function restScreen(state: State): Overlay {
  const loot = newestLoot(state);
  const next = `Start battle ${state.battlesWon + 1} of ${state.battles} when you are ready`;
  const camp: Overlay = {
    pictures: [centredIn(cardAt(1), 1, CAMPFIRE)],
    labels: [
      caption(cardAt(1), 6, 'A rest', 'sand'),
      ...scouting(state),
      heading(DIVIDER_ROW, next, 'sand'),
    ],
  };
  if (!loot) {
    return camp;
  }
  const found = caption(LOOT_CARD, 0, 'Found', 'yellow');
  return together(camp, weaponCard({ ...LOOT_CARD, arms: loot }), { labels: [found] });
}
