import type { Message, Point, Sound } from '@runelog/core';
import {
  bad,
  good,
  heard,
  madeBy,
  type Narrators,
  notice,
  plain,
  quiet,
} from '../../shared/narration.ts';
import { isBadlyHurt } from '../../shared/presentation/nearby.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { COMBOS } from '../content/statuses.ts';
import type { CombatEvent, EnemyEvent, EventOf, MovementEvent } from '../events.ts';
import { enemyById, fighterById, findFighter, hasStatus, isEnemy, isVisible } from '../queries.ts';
import type { Element, ItemKind } from '../state/kinds.ts';
import { PLAYER_ID, type State } from '../state.ts';
import { lootInWords } from './item-words.ts';
import { anEnemy, theEnemy } from './wording.ts';

const BLOW_SOUNDS: Readonly<Record<Element, Sound>> = {
  physical: 'hit',
  fire: 'flame',
  frost: 'frost',
  lightning: 'zap',
  poison: 'squelch',
};

const cell = ({ x, y }: Point): string => `${x},${y}`;
const isItem = (cause: string): cause is ItemKind => cause in ITEMS;

function isSeen(state: State, id: number): boolean {
  const fighter = findFighter(state, id);
  return fighter !== undefined && isVisible(state, fighter);
}

function who(state: State, id: number): string {
  const fighter = findFighter(state, id);
  if (!fighter) {
    return 'the fallen';
  }
  return isEnemy(fighter) ? theEnemy(fighter.kind) : 'you';
}

/** What befalls an enemy out of sight is kept from the player. One in sight is heard where it is. */
function ifSeen(state: State, id: number, message: Message): Message {
  const fighter = findFighter(state, id);
  return fighter && isVisible(state, fighter) ? madeBy(fighter, message) : quiet(message.text);
}

function blowInWords(state: State, { by, target, cause, amount }: EventOf<'damaged'>): string {
  const victim = who(state, target);
  if (by === undefined || cause === 'thorns') {
    return `${victim} ${target === PLAYER_ID ? 'take' : 'takes'} ${amount} (${cause})`;
  }
  const result = amount > 0 ? `for ${amount}` : 'to no effect';
  if (by === PLAYER_ID) {
    return `${isItem(cause) ? `your ${ITEMS[cause].name} hits` : 'you punch'} ${victim} ${result}`;
  }
  const attacker = isSeen(state, by) ? who(state, by) : 'something';
  return `${attacker}${isItem(cause) ? `'s ${ITEMS[cause].name}` : ''} hits ${victim} ${result}`;
}

function blowSound({ target, amount, element, combo }: EventOf<'damaged'>): Sound {
  if (amount === 0) {
    return 'clang';
  }
  if (target === PLAYER_ID) {
    return 'hurt';
  }
  return combo ? 'blast' : BLOW_SOUNDS[element];
}

function damaged(event: EventOf<'damaged'>, state: State): Message {
  const { target, hp, combo, critical } = event;
  const { x, y, maxHp } = fighterById(state, target);
  const flourishes = [COMBOS.find(({ kind }) => kind === combo)?.name, critical && 'Critical'];
  const cries = flourishes.flatMap((flourish) => (flourish ? ` ${flourish}!` : []));
  const text = `${blowInWords(state, event)}.${cries.join('')}`;
  if (target !== PLAYER_ID) {
    return isSeen(state, target) ? heard(blowSound(event), plain(text), { x, y }) : quiet(text);
  }
  const isTurningDire = hp > 0 && isBadlyHurt({ hp, maxHp }) && !isBadlyHurt(state.player);
  return heard(blowSound(event), bad(isTurningDire ? `${text} You are badly hurt!` : text), {
    x,
    y,
  });
}

function moved({ actor, cause, ...to }: EventOf<'moved'>, state: State): Message {
  const isYou = actor === PLAYER_ID;
  const name = who(state, actor);
  if (cause === 'pushed' || cause === 'pulled') {
    const text = `${name} ${isYou ? 'are' : 'is'} ${cause === 'pushed' ? 'knocked back' : 'dragged in'}.`;
    return ifSeen(state, actor, heard('thud', plain(text)));
  }
  if (cause === 'blink' || cause === 'charge') {
    return ifSeen(state, actor, heard('whoosh', plain(`${name} ${cause}${isYou ? '' : 's'}.`)));
  }
  return quiet(`${name} ${isYou ? 'move' : 'moves'} to ${cell(to)}.`);
}

function healed({ target, amount, cause }: EventOf<'healed'>, state: State): Message {
  const source = isItem(cause) ? ITEMS[cause].name : cause;
  if (target === PLAYER_ID) {
    const text = `You regain ${amount} HP (${source}).`;
    return isItem(cause) ? heard('chime', good(text)) : (cause === 'rest' ? quiet : good)(text);
  }
  return ifSeen(state, target, plain(`${who(state, target)} regains ${amount} HP (${source}).`));
}

function statusGained({ target, status }: EventOf<'statusGained'>, state: State): Message {
  const isYou = target === PLAYER_ID;
  const text = `${who(state, target)} ${isYou ? 'are' : 'is'} ${status}.`;
  if (hasStatus(state, fighterById(state, target), status)) {
    return quiet(text);
  }
  return isYou && status !== 'shielded' ? bad(text) : ifSeen(state, target, plain(text));
}

function phaseBegan({ enemy, phase }: EventOf<'phaseBegan'>, state: State): Message {
  const { kind } = enemyById(state, enemy);
  const { name = '', tip = '' } = ENEMIES[kind].phases?.[phase - 1] ?? {};
  const title = `${ENEMIES[kind].name}: ${name}`.toUpperCase();
  return {
    ...heard('horn', notice(`${theEnemy(kind)} changes. ${tip}`)),
    banner: { title, colour: 'orange', text: [tip] },
  };
}

function enemyDefeated({ enemy, kind }: EventOf<'enemyDefeated'>, state: State): Message {
  const { x, y } = enemyById(state, enemy);
  return ifSeen(state, enemy, heard('death', good(`${theEnemy(kind)} falls.`), { x, y }));
}

function itemUsed({ actor, item, ...at }: EventOf<'itemUsed'>, state: State): Message {
  const verb = actor === PLAYER_ID ? 'use' : 'uses';
  const message = quiet(`${who(state, actor)} ${verb} the ${ITEMS[item].name} on ${cell(at)}.`);
  const { ranged, element } = ITEMS[item].action ?? {};
  const sound = element === 'physical' ? 'shot' : 'whoosh';
  return ranged ? ifSeen(state, actor, heard(sound, message)) : message;
}

export const fightNarrators: Narrators<State, MovementEvent | EnemyEvent | CombatEvent> = {
  moved,
  waited: () => quiet('You wait.'),
  enemyStirred: (event) => quiet(`${anEnemy(event.kind)} stirs at ${cell(event)}.`),
  enemyWithdrew: ({ enemy, cause }, state) => {
    const deed = cause === 'leaderless' ? 'falls without its master' : 'gives up the hunt';
    return ifSeen(state, enemy, plain(`${who(state, enemy)} ${deed}.`));
  },
  enemySummoned: (event, state) => {
    const deed = event.cause === 'split' ? 'splits in two' : `calls up ${anEnemy(event.kind)}`;
    return ifSeen(
      state,
      event.by,
      heard(
        event.cause === 'split' ? 'squelch' : 'horn',
        notice(`${who(state, event.by)} ${deed}.`),
      ),
    );
  },
  enemyAlerted: ({ enemy }, state) =>
    ifSeen(state, enemy, heard('growl', notice(`${who(state, enemy)} notices you.`))),
  enemyDelayed: ({ enemy, readyOn }, state) =>
    quiet(`${who(state, enemy)} is busy until turn ${readyOn}.`),
  threatMade: ({ enemy, item }, state) =>
    ifSeen(
      state,
      enemy,
      heard('clang', notice(`${who(state, enemy)} readies its ${ITEMS[item].name}!`)),
    ),
  threatEnded: ({ enemy, cause }, state) => {
    const attack = `${who(state, enemy)}'s attack`;
    const message =
      cause === 'landed'
        ? heard('crumble', plain(`${attack} lands.`))
        : good(`${attack} is broken off.`);
    return ifSeen(state, enemy, message);
  },
  phaseBegan,
  enemyDefeated,
  lootDropped: (event, state) => {
    const text = `It leaves ${lootInWords({ ...event, blessing: 0 })}.`;
    return event.items.length > 0 && isVisible(state, event) ? good(text) : quiet(text);
  },
  itemUsed,
  damaged,
  healed,
  statusGained,
  statusLost: ({ target, status }, state) =>
    quiet(`${who(state, target)} ${target === PLAYER_ID ? 'are' : 'is'} no longer ${status}.`),
};
