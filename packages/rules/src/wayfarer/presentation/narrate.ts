import { type Banner, counted, type Message } from '@runelog/core';
import { bad, good, heard, narrator, notice, plain, quiet } from '../../shared/narration.ts';
import { clamp } from '../../shared/numbers.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { KITS } from '../content/player.ts';
import { THEMES, themeAt } from '../content/worlds.ts';
import type { Event, EventOf } from '../events.ts';
import type { ItemKind } from '../state/kinds.ts';
import type { State } from '../state.ts';
import { deathInWords } from './ending.ts';
import { rankedName, rarityOf } from './item-words.ts';
import { loadoutName } from './loadouts.ts';
import { itemIcon } from './looks.ts';
import { fightNarrators } from './narrate-fights.ts';
import { theEnemy } from './wording.ts';

/** An icon and a space on each side of the name. */
const LABEL_MARGIN = 3;

/** Holds the item's name over the player's head for a moment. */
function showing(
  message: Message,
  { player, world }: State,
  item: ItemKind,
  rank: number,
): Message {
  const label = rankedName(item, rank);
  const width = label.length + LABEL_MARGIN;
  const x = clamp(player.x - Math.floor(width / 2), 0, world.width - width);
  const y = player.y > 0 ? player.y - 1 : 1;
  const name = { x, y, width, label, icon: itemIcon(item), colour: ITEMS[item].colour };
  return { ...message, beat: { labels: [name] } };
}

function worldCreated({ world }: EventOf<'worldCreated'>): Message {
  const { text, boss } = themeAt(world.depth);
  const arrival = notice(`You come to ${world.town.name}, in ${world.name}. ${text}`);
  const banner: Banner = {
    title: `${world.name.toUpperCase()}, WORLD ${world.depth} OF ${THEMES.length}`,
    colour: ENEMIES[boss].colour,
    text: [text, `Its enemies are stronger, and ${theEnemy(boss)} holds its temple.`],
  };
  return world.depth > 1 ? { ...arrival, banner } : arrival;
}

function templeWon({ points }: EventOf<'templeWon'>, { world }: State): Message {
  const message = heard('fanfare', good(`The temple is won, for ${points} points.`));
  const text = ['Gather what its keeper left. The altar leads on, when you are ready.'];
  const banner: Banner = { title: 'TEMPLE WON', colour: 'yellow', text };
  return world.depth < THEMES.length ? { ...message, banner } : message;
}

function itemGained({ item, cause }: EventOf<'itemGained'>, state: State): Message {
  const text = `You now have the ${ITEMS[item].name} (${rarityOf(item).toLowerCase()}).`;
  return cause === 'found' ? showing(heard('chime', good(text)), state, item, 0) : quiet(text);
}

function itemTempered({ item, rank, cause }: EventOf<'itemTempered'>, state: State): Message {
  const message = heard('build', good(`A second ${ITEMS[item].name} makes yours +${rank}.`));
  return cause === 'found' ? showing(message, state, item, rank) : message;
}

export const narrate = narrator<State, Event>({
  ...fightNarrators,
  playerCreated: ({ kit, hp, gold }) =>
    quiet(`A ${KITS[kit].name} sets out, with ${hp} HP and ${gold} gold.`),
  worldCreated,
  worldPeopled: ({ dormant, loot }) =>
    quiet(
      `${counted(dormant.length, 'enemy', 'enemies')} and ${counted(loot.length, 'hoard')} lie in wait.`,
    ),
  sighted: () => quiet('You see new ground.'),
  templeWon,
  departed: () => heard('gate', plain('You step through the altar.')),
  gameWon: () => good('The last temple is yours.'),
  playerDied: ({ cause }) => heard('dirge', bad(`${deathInWords(cause)}.`)),
  turnEnded: (_event, { turn }) => quiet(`Turn ${turn} ends.`),
  lootTaken: () => quiet('You gather what lies here.'),
  goldGained: ({ amount }) => heard('coin', good(`You pick up ${amount} gold.`)),
  itemGained,
  itemTempered,
  itemSalvaged: ({ item, gold }) =>
    heard(
      'coin',
      good(`Your ${ITEMS[item].name} can be no better, so a second is worth ${gold} gold.`),
    ),
  blessed: ({ amount, cause }) =>
    heard('chime', good(`The ${cause} makes you whole, with ${amount} more HP.`)),
  // The kit is put in its loadouts before there is a world.
  equipped: ({ item, loadout }, { world }) =>
    (world.depth > 0 ? plain : quiet)(`The ${ITEMS[item].name} is in loadout ${loadout}.`),
  unequipped: ({ item, loadout }) => plain(`The ${ITEMS[item].name} is out of loadout ${loadout}.`),
  loadoutSwitched: ({ loadout }, { player }) =>
    heard(
      'clang',
      plain(`You switch to loadout ${loadout} (${loadoutName(player, loadout - 1)}).`),
    ),
  bought: ({ item, price }) =>
    heard('coin', good(`You buy the ${ITEMS[item].name} for ${price} gold.`)),
  sold: ({ item, price }) =>
    heard('coin', plain(`You sell the ${ITEMS[item].name} for ${price} gold.`)),
  treated: ({ price }) => heard('chime', good(`The healer makes you whole, for ${price} gold.`)),
  trained: ({ price, amount }) =>
    heard('fanfare', good(`You train for ${price} gold, and gain ${amount} HP.`)),
});
