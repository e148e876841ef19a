// Designborne with faults planted in it. Nothing outside the tests uses these.
import { designborne } from '@runelog/rules';

/** The game with each event passed through `rewrite` on its way out of the rules. */
export function rewriting(rewrite, game = designborne) {
  return {
    ...game,
    decide(step, command) {
      const tampered = {
        get state() {
          return step.state;
        },
        key: step.key,
        emit: (event) => step.emit(rewrite(event, step.state) ?? event),
        roll: (...values) => step.roll(...values),
        chance: (...values) => step.chance(...values),
        pick: (...values) => step.pick(...values),
      };
      return game.decide(tampered, command);
    },
  };
}

/** Plays as the hero does until it meets the traveller, and then speculates in knives. */
function trader(dice) {
  const hero = designborne.bots.hero(dice);
  let isSelling = false;
  return (state) => {
    const { runes, inventory } = state.player;
    if (!designborne.legal(state).some(([verb]) => verb === 'buy')) {
      return hero(state);
    }
    if (inventory.runes) {
      return ['use', 'runes'];
    }
    isSelling ||= runes < 300;
    if (!isSelling) {
      return ['buy', 'knife'];
    }
    if (runes >= 100) {
      return ['buy', 'vial'];
    }
    return inventory.knife ? ['sell', 'knife'] : hero(state);
  };
}

/** The knife swindle takes its full 175 runes, whatever the wallet holds. */
export const overdrawingSwindle = {
  ...rewriting((event) =>
    event.type === 'saleSwindled' && event.item === 'knife' ? { ...event, taken: 175 } : event,
  ),
  bots: { ...designborne.bots, trader },
};
