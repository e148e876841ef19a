// How another library runs a Runelog game: the same rules and dice, and none of the engine's checks.
import { copyJson, isFlat, keyedDice, RepeatCounter } from '@runelog/core';

/** Gives the function that plays a command on a state, in place. It returns the events. */
export function rulesFor(game, { seed }) {
  const dice = keyedDice(seed);
  const repeats = new RepeatCounter();
  return (state, key, command) => {
    const events = [];
    repeats.beginStep();
    const roll = (label, subject, sides) =>
      dice(key, label, subject, repeats.next(label, subject), sides);
    const step = {
      state,
      key,
      roll,
      chance: (label, subject, percent) => roll(label, subject, 100) < percent,
      pick: (label, subject, items) => items[roll(label, subject, items.length)],
      emit(event) {
        events.push(event);
        game.evolve(state, game.id === 'arena' || isFlat(event) ? event : plainCopy(event));
      },
    };
    game.decide(step, command);
    return events;
  };
}

/** An event may hold parts of a draft, which must not be put back into it. */
function plainCopy(event) {
  return copyJson(event, event.type);
}

/** A state that can be changed while the old one stays as it was. The arena's is written by hand. */
export function copierFor(game) {
  if (game.id === 'arena') {
    return ({ turn, turns, fighters }) => ({
      turn,
      turns,
      fighters: fighters.map(({ x, y, hp }) => ({ x, y, hp })),
    });
  }
  return (state) => copyJson(state, 'state');
}
