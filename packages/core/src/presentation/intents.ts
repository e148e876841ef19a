import type { Command } from '../commands/grammar.ts';
import type { Intent, Play } from './controls.ts';

export function play(command: Command): Play {
  return { kind: 'command', command };
}

export function say<State>(text: string): Intent<State> {
  return { kind: 'say', text };
}
