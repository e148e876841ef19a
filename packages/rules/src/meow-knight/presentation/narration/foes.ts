import { capitalised, type Sound } from '@runelog/core';
import { byId } from '../../../shared/lookup.ts';
import { good, type Narrators, notice, plain, quiet } from '../../../shared/narration.ts';
import { FOES } from '../../content/foes.ts';
import type { FoeEvent } from '../../events.ts';
import type { Foe, Move } from '../../state/foes.ts';
import type { State } from '../../state.ts';
import { threatInWords, wayTo } from '../bearings.ts';
import { isWarning } from '../foe-figures.ts';
import { causeInWords, MOVE_WORDS, placeInWords, sideInWords } from '../wording.ts';
import { cue } from './cue.ts';
import { heardFrom } from './heard-from.ts';

const MOVE_SOUNDS: { readonly [Name in Move]?: Sound } = {
  dig: 'squelch',
  erupt: 'crumble',
  spit: 'shot',
  leap: 'jump',
  dash: 'whoosh',
  throw: 'zap',
  fade: 'frost',
  shield: 'frost',
  split: 'squelch',
  slash: 'whoosh',
  summon: 'horn',
};

/** A narrator that is also given the foe that the event is about, and its name. */
function about<Event extends { id: number }, Told>(
  tell: (event: Event, name: string, foe: Foe, state: State) => Told,
): (event: Event, state: State) => Told {
  return (event, state) => {
    const foe = byId(state.foes, event.id);
    return tell(event, causeInWords(foe.kind), foe, state);
  };
}

export const FOE_NARRATORS: Narrators<State, FoeEvent> = {
  foeAppeared(foe) {
    const name = causeInWords(foe.kind);
    return FOES[foe.kind].isBoss
      ? heardFrom(foe, 'horn', notice(`${name} bars your way!`))
      : quiet(`${name} appears at ${placeInWords(foe)}.`);
  },
  foeMoved: about(({ x, y }, name, foe) =>
    quiet(`${name} moves to ${placeInWords({ ...foe, x, y })}.`),
  ),
  foeBegan: about((event, name, foe, { knight }) => {
    const { move, ability, facing } = event;
    const deed = `${MOVE_WORDS[move]}${ability ? ` (${capitalised(ability)})` : ''}`;
    if (isWarning(move)) {
      const threat = threatInWords(knight, event) ?? `It faces ${sideInWords(facing)}.`;
      return heardFrom(foe, 'growl', cue(`${name}, ${wayTo(knight, foe)}, ${deed}. ${threat}`));
    }
    const [told, sound] = [quiet(`${name} ${deed}.`), MOVE_SOUNDS[move]];
    return sound ? heardFrom(foe, sound, told) : told;
  }),
  foeHurt: about(({ amount, cause }, name, foe) =>
    heardFrom(foe, 'hit', quiet(`${name} takes ${amount} from the ${cause}.`)),
  ),
  foeHealed: about(({ amount }, name) => plain(`${name} heals ${amount} HP.`)),
  blowBlocked: about((_, name, foe) => heardFrom(foe, 'clang', quiet(`${name} blocks the blow.`))),
  foeDied: about((_, name, foe) =>
    FOES[foe.kind].isBoss
      ? heardFrom(foe, 'fanfare', good(`${name} is beaten!`))
      : heardFrom(foe, 'death', quiet(`${name} dies.`)),
  ),
  foeVanished: about((_, name) => quiet(`${name} fades away.`)),
};
