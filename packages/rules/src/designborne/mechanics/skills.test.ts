import { describe, expect, it } from 'vitest';
import { spent } from '../testing/events.ts';
import { given } from '../testing/given.ts';

describe.each([
  { skill: 'focus', command: 'focus', weapon: 'broadsword', cost: 40 },
  { skill: 'stab', command: 'stab east', weapon: 'knife', cost: 50 },
  { skill: 'slam', command: 'slam east', weapon: 'hammer', cost: 10 },
] as const)('The cost of $skill', ({ skill, command, weapon, cost }) => {
  const ready = (stamina: number) =>
    given('@&', { stamina, inventory: { [weapon]: 1 } }).dice({ hit: 99, 'enemy-hit': 99 });

  it.each([200, 120, cost])(
    `is ${cost} with %i stamina left, whether or not it hits`,
    (stamina) => {
      const { events, state } = ready(stamina).when(command);
      expect(events[0]).toEqual(spent(cost, skill));
      expect(state.player.stamina).toBe(stamina - cost + 2);
    },
  );

  it('cannot be paid one point short', () => {
    ready(cost - 1)
      .when(command)
      .thenRefused(new RegExp(`needs ${cost} stamina; you have ${cost - 1}`));
  });

  it(`is not all: it needs the ${weapon}, and no other weapon will do`, () => {
    const { [weapon]: _missing, ...inventory } = { broadsword: 1, knife: 1, hammer: 1 };
    given('@&', { inventory })
      .when(command)
      .thenRefused(/^You have no /);
  });
});

describe('A skill that strikes', () => {
  it.each(['stab east', 'slam east'])('needs an enemy in the next cell: %s', (command) => {
    given('@.r', { inventory: { knife: 1, hammer: 1 } })
      .when(command)
      .thenRefused('There is no enemy there.');
  });
});
