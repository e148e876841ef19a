// One fault each, for fuzzing to find. `shows` is what the find must say.
import { designborne } from '@runelog/rules';
import { overdrawingSwindle, rewriting } from './variants.ts';

const NOTHING = { type: 'waited' };

const groundUnder = (state, { x, y }) => state.maps[state.player.map].terrain[y]?.[x];
const around = ({ x, y }) =>
  [-1, 0, 1].flatMap((south) => [-1, 0, 1].map((east) => ({ x: x + east, y: y + south })));

/** No gate rises if `applies` holds for the blow that kills the boss. */
function noGateWhen(applies) {
  let isWithheld = false;
  return rewriting((event, state) => {
    if (event.type === 'damaged' && event.target === 1) {
      isWithheld = applies(event, state);
    }
    return event.type === 'gateRose' && isWithheld ? NOTHING : event;
  });
}

/** Runs `extra` after the rules have decided a command that they accept. */
function after(extra) {
  return {
    ...designborne,
    decide(step, command) {
      return designborne.decide(step, command) ?? void extra(step, command);
    },
  };
}

export const PLANTED = {
  'the knife swindle overdraws the wallet': {
    shows: 'runes-never-negative',
    game: { ...overdrawingSwindle, bots: designborne.bots },
  },
  'a surcharge is paid without a balance check': {
    shows: 'runes-never-negative',
    game: rewriting((event, { player }) => {
      const couldPayFairly = player.runes >= (event.item === 'vial' ? 100 : 300);
      return event.type === 'purchaseFailed' && event.deal === 'surcharge' && couldPayFairly
        ? { ...event, type: 'bought' }
        : event;
    }),
  },
  'no gate when splash kills the boss': {
    shows: 'gate-where-boss-fell',
    game: noGateWhen(({ cause }) => cause === 'splash'),
  },
  'no gate when the boss falls on Void': {
    shows: 'gate-where-boss-fell',
    game: noGateWhen((_event, state) => groundUnder(state, state.enemies[1]) === '+'),
  },
  'a second gate rises when the first is unlocked': {
    shows: 'gate-where-boss-fell',
    game: after((step, [verb]) => {
      const [gate] = step.state.maps.bossRoom.gates;
      if (verb === 'unlock' && step.state.player.map === 'bossRoom') {
        step.emit({ type: 'gateRose', x: 38, y: 0, to: gate.to });
      }
    }),
  },
  'an enemy follows onto floor': {
    shows: 'everyone-on-proper-ground',
    game: rewriting((event, state) => {
      const isChasing = event.type === 'moved' && state.enemies[event.actor]?.following;
      const isFreeFloor = (cell) =>
        groundUnder(state, cell) === '_' &&
        (cell.x !== state.player.x || cell.y !== state.player.y);
      return isChasing
        ? { ...event, ...around(state.enemies[event.actor]).find(isFreeFloor) }
        : event;
    }),
  },
  'the step after a stab enters a wall': {
    shows: 'everyone-on-proper-ground',
    game: rewriting((event, state) =>
      event.cause === 'step'
        ? { ...event, ...around(state.player).find((cell) => groundUnder(state, cell) === '#') }
        : event,
    ),
  },
  'the player arrives on an occupied cell': {
    shows: 'shares its cell',
    game: rewriting((event, { maps, player }) =>
      event.type === 'gateEntered'
        ? { ...event, ...maps[player.map].gates.find(({ to }) => to.map === event.map).to }
        : event,
    ),
  },
  'a rule calls Math.random': {
    shows: 'Math.random',
    game: rewriting((event) =>
      event.type === 'sold' && Math.random() < 1e-9 ? { ...event, price: 0 } : event,
    ),
  },
  'the slam hurts the traveller': {
    shows: 'There is no enemy with the id 2',
    game: rewriting((event, { player, traveller }) => {
      const isNear =
        player.map === 'woods' &&
        around(player).some(
          ({ x, y }) => Math.abs(x - traveller.x) <= 2 && Math.abs(y - traveller.y) <= 2,
        );
      return event.cause === 'splash' && isNear ? { ...event, target: 2 } : event;
    }),
  },
  'rain heals a keeper past its maximum': {
    shows: 'gauges-in-range',
    game: rewriting((event) => (event.cause === 'rain' ? { ...event, amount: 10 } : event)),
  },
  'the weather goes on after the boss has fallen': {
    shows: 'weather-follows-turn',
    game: after((step) => {
      if (step.state.bossFell && step.state.player.map === 'woods' && step.state.turn % 6 === 4) {
        step.emit({ type: 'weatherChanged', weather: 'rainy' });
      }
    }),
  },
  'an exact balance is refused, though it is listed as legal': {
    shows: 'legal lists a "buy" that is refused',
    game: {
      ...designborne,
      decide: (step, command) =>
        command[1] === 'broadsword' && command[0] === 'buy' && step.state.player.runes === 250
          ? 'Too dear.'
          : designborne.decide(step, command),
    },
  },
  'a rule changes the state behind the events': {
    shows: 'read only',
    game: after((step, [verb]) => {
      if (verb === 'drop') {
        step.state.player.maxStamina += 1;
      }
    }),
  },
  'a robbery has no words': {
    shows: 'narrate has no words for "purchaseSwindled"',
    game: {
      ...designborne,
      narrate: (event, state) =>
        event.type === 'purchaseSwindled' ? undefined : designborne.narrate(event, state),
    },
  },
};
