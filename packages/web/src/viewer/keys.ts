import { movingKeys, PASSIVE_KEYS, type ViewerKey } from '@runelog/inspector';
import { keyOf } from '../shell/keyboard.ts';
import type { Viewing } from './viewing.ts';

export const FIELD_IDS = { step: 'viewer-step', event: 'viewer-event', state: 'viewer-state' };

function focus(id: string): void {
  const field = document.getElementById(id) as HTMLInputElement | null;
  field?.focus();
  field?.select();
}

function searchState(viewing: Viewing): void {
  if (!viewing.shows.panes) {
    viewing.toggle('panes');
    requestAnimationFrame(() => requestAnimationFrame(() => focus(FIELD_IDS.state)));
  }
  focus(FIELD_IDS.state);
}

export function keysOf(viewing: Viewing): ViewerKey[] {
  const { playhead, transport, jumps } = viewing.side.reel;
  const toEvent = (direction: 1 | -1) => (): void =>
    jumps.eventType === '' ? focus(FIELD_IDS.event) : jumps.toEvent(direction);
  const back = (): void => (viewing.inquiry ? viewing.inquire(undefined) : viewing.props.onClose());
  return [
    ...movingKeys(playhead, transport, jumps),
    { keys: ['g'], label: 'Go to a step', act: () => focus(FIELD_IDS.step) },
    { keys: ['/'], label: 'Find an event by its type', act: () => focus(FIELD_IDS.event) },
    { keys: ['.'], label: 'Next event of that type', act: toEvent(1) },
    { keys: [','], label: 'Previous event of that type', act: toEvent(-1) },
    { keys: ['w'], label: 'Search the state, to ask why', act: () => searchState(viewing) },
    { keys: ['enter'], label: 'Show or hide the JSON', act: () => viewing.toggle('json') },
    { keys: ['a'], label: 'Show or hide routine events', act: () => viewing.toggle('routine') },
    { keys: ['v'], label: 'Show or hide the panes', act: () => viewing.toggle('panes') },
    { keys: ['p'], label: 'Play on from here', act: () => viewing.playOn() },
    { keys: ['?'], label: 'Help', act: () => viewing.toggle('help') },
    { keys: ['escape'], label: 'Close the answer, or the viewer', act: back },
    { keys: ['q'], label: 'Close the viewer', act: () => viewing.props.onClose() },
  ];
}

/** Does what a key does, for the key itself or for a button. Returns whether it does anything. */
export function press(viewing: Viewing, key: string): boolean {
  const binding = keysOf(viewing).find(({ keys }) => keys.includes(key));
  const isPassive = PASSIVE_KEYS.includes(key) && viewing.side.reel.transport.mode !== 'searching';
  if (binding) {
    viewing.driver[isPassive ? 'adjust' : 'move'](binding.act);
  }
  return binding !== undefined;
}

function isElementsOwn(key: string, target: Element): boolean {
  const isPressing = key === 'space' || key === 'enter';
  const owners = `dialog, select, input[type=search], input[type=number]${isPressing ? ', button, [type=checkbox]' : ''}`;
  return target.closest(owners) !== null;
}

/** Returns the function that stops listening. */
export function listenToViewerKeys(viewing: Viewing): () => void {
  const listener = (event: KeyboardEvent): void => {
    const key = keyOf(event);
    const target = event.target as HTMLElement;
    if (!key || event.defaultPrevented) {
      return;
    }
    if (isElementsOwn(key, target)) {
      if (key === 'escape') {
        target.blur();
      }
    } else if (press(viewing, key)) {
      event.preventDefault();
    }
  };
  addEventListener('keydown', listener);
  return () => removeEventListener('keydown', listener);
}
