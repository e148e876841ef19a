// The frames of menus, aims and actions, which each game fills with its own things.
import {
  type Action,
  type Choice,
  type Command,
  type Intent,
  type Menu,
  type Point,
  play,
  say,
  type Target,
} from '@runelog/core';

/** A choice, but for what choosing it does. */
export type Offer<State> = Omit<Choice<State>, 'intent'>;

/** Makes a function that gives the choice only if the rules would accept its command now. */
export function legalOffers<State, Commands extends Command>(
  refusalOf: (state: State, command: Commands) => string | undefined,
): (state: State, command: Commands, offer: Offer<State>) => Choice<State>[] {
  return (state, command, offer) =>
    refusalOf(state, command) ? [] : [{ ...offer, intent: play(command) }];
}

/** A caption for the key bar that shows only while it applies. */
export function when<State>(
  caption: string,
  applies: (state: State) => boolean,
): (state: State) => string | undefined {
  return (state) => (applies(state) ? caption : undefined);
}

export function aimAt<State>(
  title: string,
  { x, y }: Point,
  targets: readonly Target<State>[],
  withoutTargets: string,
): Intent<State> {
  return targets.length > 0 ? { kind: 'aim', title, from: { x, y }, targets } : say(withoutTargets);
}

export function inventoryOf<State>(menu: Omit<Menu<State>, 'kind' | 'title'>): Intent<State> {
  return menu.choices.length > 0
    ? { kind: 'menu', title: 'Inventory', ...menu }
    : say('You carry nothing.');
}

/** A row of a shop. It is greyed, and still listed, while it is out of reach. */
export function deal<State>(
  command: Command,
  price: number,
  isInReach: boolean,
  offer: Offer<State>,
): Choice<State> {
  const colour = isInReach ? offer.colour : 'grey';
  return { ...offer, value: `${price}`, colour, intent: play(command) };
}

type Named = 'here' | 'travel' | 'inventory' | 'look';

/** The actions that have the same keys and words in every game on a grid. */
export function usualActions<State>(
  intents: Readonly<Record<Named, (state: State) => Intent<State>>>,
): Record<Named | 'wait', Action<State>> {
  const action = (name: Named, keys: string[], label: string, caption: string): Action<State> => ({
    keys,
    label,
    caption: () => caption,
    intent: intents[name],
  });
  return {
    here: action('here', ['enter', 'space'], 'What can be done here', 'do'),
    travel: action('travel', ['t'], 'Travel to...', 'travel'),
    inventory: action('inventory', ['i'], 'Inventory', 'items'),
    look: action('look', ['x', ';'], 'Look around', 'look'),
    wait: { keys: ['.', 'z'], label: 'Wait a turn', intent: () => play(['wait']) },
  };
}
