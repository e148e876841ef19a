import type { KeyBinding } from '@runelog/player';
import type { Jumps } from './jumps.ts';
import type { Playhead } from './playhead.ts';
import type { Transport } from './transport.ts';

export interface ViewerKey extends KeyBinding {
  act(): unknown;
}

const LEAP_STEPS = 100;

/** These leave playback running. */
export const PASSIVE_KEYS: readonly string[] = ['space', '+', '=', '-', 'a', 'v', '?'];

/** The keys that move through a log, in a terminal and in a page alike. */
export function movingKeys(playhead: Playhead, transport: Transport, jumps: Jumps): ViewerKey[] {
  const leap = (direction: 1 | -1): void => playhead.goTo(playhead.stop.n + direction * LEAP_STEPS);
  return [
    { keys: ['space'], label: 'Play or pause', act: () => transport.toggle() },
    { keys: ['+', '='], label: 'Faster', act: () => transport.changeSpeed(1) },
    { keys: ['-'], label: 'Slower', act: () => transport.changeSpeed(-1) },
    { keys: ['right', 'l'], label: 'Next command', act: () => playhead.byCommand(1) },
    { keys: ['left', 'h'], label: 'Previous command', act: () => playhead.byCommand(-1) },
    { keys: ['down', 'j', 'wheeldown'], label: 'Next event', act: () => playhead.byEvent(1) },
    {
      keys: ['up', 'k', 'wheelup'],
      label: 'Previous event',
      act: () => playhead.byEvent(-1),
    },
    { keys: [']', 'pagedown'], label: `${LEAP_STEPS} steps on`, act: () => leap(1) },
    { keys: ['[', 'pageup'], label: `${LEAP_STEPS} steps back`, act: () => leap(-1) },
    { keys: ['home', '0'], label: 'The start', act: () => playhead.goTo(0) },
    { keys: ['end', 'G'], label: 'The end', act: () => transport.toEnd() },
    { keys: ['n'], label: 'Next note', act: () => jumps.toNote(1) },
    { keys: ['N'], label: 'Previous note', act: () => jumps.toNote(-1) },
    { keys: ['f'], label: 'Next fault', act: () => jumps.toFault(1) },
    { keys: ['F'], label: 'Previous fault', act: () => jumps.toFault(-1) },
  ];
}
