import { capitalised, counted, listed, type Message, type Sound } from '@runelog/core';
import { bad, good, heard, narrator, notice, plain, quiet } from '../../shared/narration.ts';
import { CLASSES } from '../content/classes.ts';
import { armsName, nameOf } from '../content/names.ts';
import { STATUSES } from '../content/spells.ts';
import type { Event, EventOf } from '../events.ts';
import { fighterById, isHero } from '../queries.ts';
import type { FighterId, State } from '../state.ts';
import { beatOn } from './beats.ts';
import { heartOf } from './layout.ts';
import { CAUSE_SOUNDS, soundOfBlow } from './sounds.ts';
import { armsInWords } from './wording.ts';

const who = (state: State, id: FighterId): string => nameOf(state, fighterById(state, id));

/** Harm is bad news or good, by whom it comes to. */
function harmTo(state: State, id: FighterId, text: string): Message {
  return (isHero(fighterById(state, id)) ? bad : good)(text);
}

function heardFrom(state: State, id: FighterId, sound: Sound, message: Message): Message {
  return heard(sound, message, heartOf(state, fighterById(state, id)));
}

function damaged(event: EventOf<'damaged'>, state: State): Message {
  const { target, by, amount, cause } = event;
  const victim = who(state, target);
  const text = by
    ? `${cause === 'attack' ? who(state, by) : cause} hits ${victim} for ${amount}.`
    : `${victim} takes ${amount} from the ${cause}.`;
  const tone = isHero(fighterById(state, target)) ? bad : plain;
  const told = heardFrom(state, target, soundOfBlow(event, state), tone(text));
  return { ...told, beat: beatOn(state, target, cause, `-${amount}`) };
}

function healed({ target, amount, cause }: EventOf<'healed'>, state: State): Message {
  const text = `${who(state, target)} regains ${amount} HP.`;
  return cause === 'rest'
    ? quiet(text)
    : {
        ...heardFrom(state, target, 'chime', good(text)),
        beat: beatOn(state, target, cause, `+${amount}`),
      };
}

function afflicted({ target, status }: EventOf<'afflicted'>, state: State): Message {
  const { adjective } = STATUSES[status];
  const told = harmTo(state, target, `${who(state, target)} is ${adjective}!`);
  return {
    ...heardFrom(state, target, CAUSE_SOUNDS[status], told),
    beat: beatOn(state, target, status, capitalised(adjective)),
  };
}

function statusWaned({ target, status, turns }: EventOf<'statusWaned'>, state: State): Message {
  const { adjective } = STATUSES[status];
  const news =
    turns > 0 ? `${adjective} for ${counted(turns, 'more turn')}` : `no longer ${adjective}`;
  return quiet(`${who(state, target)} is ${news}.`);
}

function lootFound({ weapon }: EventOf<'lootFound'>, state: State): Message {
  const text = `Among the spoils: ${armsInWords(weapon)}.`;
  const title = `BATTLE ${state.battlesWon} OF ${state.battles} WON`;
  return { ...heard('fanfare', good(text)), banner: { title, colour: 'yellow', text: [text] } };
}

export const narrate = narrator<State, Event>({
  questBegan: ({ battles }) =>
    notice(battles > 1 ? `${battles} battles lie ahead.` : 'A battle lies ahead.'),
  recruited: (event) => quiet(`The ${CLASSES[event.class].name} takes place ${event.hero.at(-1)}.`),
  weaponStowed: ({ hero, weapon }, state) =>
    quiet(`${who(state, hero)} puts the ${armsName(weapon)} away.`),
  weaponEquipped: ({ hero, weapon }, state) => {
    const text = `${who(state, hero)} takes up the ${armsName(weapon)}.`;
    return state.phase === 'mustering' ? quiet(text) : heard('clang', plain(text));
  },
  weaponLost: ({ weapon }) => bad(`The ${armsName(weapon)} is lost.`),

  queued: ({ fighter, at }, state) => quiet(`${who(state, fighter)} waits until time ${at}.`),
  turnBegan: ({ fighter, time }, state) =>
    quiet(`Time ${time}: the turn of ${who(state, fighter)}.`),
  turnLost: ({ fighter }, state) => ({
    ...harmTo(state, fighter, `${who(state, fighter)} loses a turn.`),
    beat: beatOn(state, fighter, 'paralysis', 'No turn'),
  }),

  spellCast: ({ by, spell }, state) => plain(`${who(state, by)} casts ${capitalised(spell)}.`),
  damaged,
  healed,
  afflicted,
  statusWaned,
  fell: ({ fighter }, state) =>
    heardFrom(state, fighter, 'death', harmTo(state, fighter, `${who(state, fighter)} falls!`)),

  bandGathered: ({ battle, kinds }) => quiet(`In wait for battle ${battle}: ${listed(kinds)}.`),
  battleStarted: ({ battle }, { battles }) =>
    heard(
      'horn',
      notice(battles > 1 ? `Battle ${battle} of ${battles} begins.` : 'The battle begins.'),
    ),
  enemyAppeared: ({ kind }) => plain(`${/^[aeiou]/.test(kind) ? 'An' : 'A'} ${kind} appears.`),
  battleWon: () => good('The battle is won.'),
  restBegan: () => plain('The party rests, and regains HP and mana.'),
  manaRestored: ({ hero, amount }, state) => quiet(`${who(state, hero)} regains ${amount} mana.`),
  lootFound,
  questWon: () => heard('fanfare', good('Victory!')),
  partyFell: () => heard('dirge', bad('The last hero has fallen.')),
});
