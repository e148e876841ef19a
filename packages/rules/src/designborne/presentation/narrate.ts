import type { Banner, Message, Point } from '@runelog/core';
import { directionTo } from '../../shared/grid.ts';
import {
  bad,
  good,
  heard,
  madeBy,
  type Narrators,
  narrator,
  notice,
  plain,
  quiet,
} from '../../shared/narration.ts';
import { isBadlyHurt } from '../../shared/presentation/nearby.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { MAPS } from '../content/maps.ts';
import { anEnemy, someItems, theEnemy } from '../content/names.ts';
import { SKILLS } from '../content/player.ts';
import type { Deal, Event, EventOf, Means } from '../events.ts';
import { enemyById, kindsIn, pileAt } from '../queries.ts';
import { BOSS_ID, PLAYER_ID, type Place, type State } from '../state.ts';
import { deathInWords } from './ending.ts';
import { threatsTo } from './tactics.ts';
import { pileInWords } from './wording.ts';

const BOSS_BANNER: Banner = {
  title: 'FOREST WATCHER FELLED',
  colour: 'yellow',
  text: [
    'Abxervyer sinks to the earth, and the sky is its own again.',
    'A gate stands where it fell, heaped with runes. Unlock it, gather them, and retire when you are ready.',
  ],
};

const BLOWS: Partial<Record<Means, string>> = { stab: 'stab', slam: 'slam', hands: 'punch' };

const DEALS: Record<Deal, string> = {
  fair: '',
  surcharge: 'The traveller raises the price! ',
  discount: 'The traveller gives you a discount. ',
  bonus: 'The traveller pays double! ',
};

const WEATHER_NEWS = {
  sunny: 'The sun breaks through.',
  rainy: 'Rain begins to fall.',
  calm: 'The weather settles.',
};

const cell = ({ x, y }: Point): string => `${x},${y}`;
const place = (where: Place): string => `${cell(where)} in the ${MAPS[where.map].name}`;
const who = (state: State, id: number): string => theEnemy(enemyById(state, id).kind);

function moved(event: EventOf<'moved'>, state: State): Message {
  if (event.actor !== PLAYER_ID) {
    const verb = event.cause === 'follow' ? 'follows you' : 'wanders';
    return quiet(`${who(state, event.actor)} ${verb} to ${cell(event)}.`);
  }
  const pile = pileAt(state, event);
  const way = directionTo(state.player, event);
  const going = event.cause === 'step' ? `You slip away ${way}.` : `You walk ${way}.`;
  if (kindsIn(pile).length > 0) {
    return plain(`${event.cause === 'step' ? `${going} ` : ''}You find ${pileInWords(pile)} here.`);
  }
  return event.cause === 'step' ? plain(going) : quiet(going);
}

function damaged({ target, by, amount, hp, cause }: EventOf<'damaged'>, state: State): Message {
  const { x, y } = target === PLAYER_ID ? state.player : enemyById(state, target);
  const at = { x, y };
  if (target === PLAYER_ID) {
    const blow =
      by === PLAYER_ID
        ? 'The shock hits you'
        : `${who(state, by)} ${ENEMIES[enemyById(state, by).kind].verb} you`;
    const isGrave = hp > 0 && isBadlyHurt({ hp, maxHp: state.player.maxHp });
    return heard('hurt', bad(`${blow} for ${amount}.${isGrave ? ` ONLY ${hp} HP LEFT!` : ''}`), at);
  }
  const blow = cause === 'splash' ? 'The shock hits' : `You ${BLOWS[cause] ?? 'hit'}`;
  const left = hp > 0 ? ` (${hp} left)` : '';
  return heard(
    cause === 'slam' ? 'blast' : 'hit',
    plain(`${blow} ${who(state, target)} for ${amount}${left}.`),
    at,
  );
}

function enemyDefeated({ enemy, kind }: EventOf<'enemyDefeated'>, state: State): Message {
  if (enemy === BOSS_ID) {
    const message = good('Abxervyer, the Forest Watcher, is defeated!');
    return heard('fanfare', { ...message, banner: BOSS_BANNER });
  }
  const { x, y } = enemyById(state, enemy);
  return heard('death', good(`${theEnemy(kind)} is slain.`), { x, y });
}

function fellIntoVoid({ enemy }: EventOf<'fellIntoVoid'>, state: State): Message {
  const text = `${who(state, enemy)} falls into the Void.`;
  const fallen = enemyById(state, enemy);
  return fallen.following ? madeBy(fallen, heard('whoosh', good(text))) : quiet(text);
}

function saleSwindled({ item, taken }: EventOf<'saleSwindled'>): Message {
  const robbery = taken > 0 ? `, and takes ${taken} of your runes too` : '';
  return heard(
    'thud',
    bad(`The traveller pockets your ${ITEMS[item].name} without paying${robbery}!`),
  );
}

/** The sidebar always shows the weather. It is news only in a fight in the forest. */
function weatherMatters(state: State): boolean {
  return MAPS[state.player.map].isForest === true && threatsTo(state, state.player).length > 0;
}

const NARRATORS: Narrators<State, Event> = {
  mapCreated: ({ map }) => quiet(`The ${MAPS[map].name} is laid out.`),
  spawnerPlaced: (event) => quiet(`Spawner ${event.id} stands at ${place(event)}.`),
  gatePlaced: (event) => quiet(`A gate stands at ${place(event)}.`),
  itemPlaced: (event) => quiet(`${someItems(event.item, event.count)} lies at ${place(event)}.`),
  travellerPlaced: (event) => quiet(`The traveller lives at ${place(event)}.`),
  playerCreated: ({ map }) =>
    notice(
      `You wake in the ${MAPS[map].name}. Three gates east of here waits Abxervyer, the Forest Watcher.`,
    ),

  moved,
  waited: () => quiet('You wait.'),
  gateUnlocked: () => heard('clang', good('You unlock the gate.')),
  gateEntered: ({ map }) =>
    heard('gate', notice(`You pass through the gate into the ${MAPS[map].name}.`)),
  enemySpawned: (event) => quiet(`${anEnemy(event.kind)} appears at ${place(event)}.`),
  startedFollowing({ enemy }, state) {
    const hunter = enemyById(state, enemy);
    return madeBy(hunter, heard('growl', notice(`${anEnemy(hunter.kind)} starts hunting you!`)));
  },
  fellIntoVoid,

  missed: ({ target, by }, state) =>
    by === PLAYER_ID
      ? heard('whoosh', plain(`You miss ${who(state, target)}.`))
      : madeBy(enemyById(state, by), heard('whoosh', plain(`${who(state, by)} misses.`))),
  damaged,
  enemyDefeated,
  lootDropped: ({ item, count }) =>
    (item === 'runes' ? plain : good)(`It drops ${someItems(item, count)}.`),
  gateRose: () => heard('crumble', notice('A locked gate rises where it stood.')),
  staminaSpent: ({ amount, cause }) => quiet(`${SKILLS[cause].name} costs ${amount} stamina.`),
  focusStarted: ({ bonusPercent, turns }) =>
    heard(
      'zap',
      good(`You focus: +${bonusPercent}% Broadsword damage and a truer aim for ${turns} turns.`),
    ),
  focusWaned: ({ turnsLeft }) => quiet(`Focus has ${turnsLeft} left of its turns.`),
  focusEnded: () => plain('Your Focus fades.'),

  itemTaken: ({ item, count }) =>
    heard(item === 'runes' ? 'coin' : 'chime', plain(`You take ${someItems(item, count)}.`)),
  itemDropped: ({ item, count }) => heard('thud', plain(`You drop ${someItems(item, count)}.`)),
  itemUsed: ({ item, count }) => {
    const text = `You use ${someItems(item, count)}.`;
    return item === 'runes' ? quiet(text) : heard('squelch', plain(text));
  },
  drank: () => heard('squelch', plain('You drink from the puddle.')),
  healed: ({ target, amount, cause }, state) =>
    target === PLAYER_ID
      ? (cause === 'puddle' ? quiet : good)(`You regain ${amount} HP.`)
      : (enemyById(state, target).following ? plain : quiet)(
          `The rain heals ${who(state, target)} by ${amount}.`,
        ),
  staminaRestored: ({ amount, cause }) =>
    (cause === 'flask' ? good : quiet)(`You regain ${amount} stamina.`),
  maxHpRaised: ({ amount }) => heard('chime', good(`Your maximum HP rises by ${amount}.`)),
  runesBanked: ({ amount }) => heard('coin', good(`You put ${amount} runes in your wallet.`)),

  bought: ({ item, price, deal }) =>
    heard(
      'coin',
      (deal === 'surcharge' ? bad : good)(`${DEALS[deal]}You buy ${someItems(item)} for ${price}.`),
    ),
  purchaseFailed: ({ item, price, deal }) =>
    heard('thud', bad(`${DEALS[deal]}You cannot pay ${price} for the ${ITEMS[item].name}.`)),
  purchaseSwindled: ({ item, price }) =>
    heard(
      'thud',
      bad(`The traveller takes your ${price} runes and keeps the ${ITEMS[item].name}!`),
    ),
  sold: ({ item, price, deal }) =>
    heard('coin', good(`${DEALS[deal]}You sell ${someItems(item)} for ${price}.`)),
  saleSwindled,

  weatherChanged: ({ weather }, state) =>
    (weatherMatters(state) ? plain : quiet)(WEATHER_NEWS[weather]),
  turnEnded: ({ turn }) => quiet(`Turn ${turn} ends.`),
  playerDied: ({ cause }) => heard('dirge', bad(`${deathInWords(cause)}, you die.`)),
  retired: () => heard('fanfare', good('You retire, victorious.')),
};

export const narrate = narrator<State, Event>(NARRATORS);
