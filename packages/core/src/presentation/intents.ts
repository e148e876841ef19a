import type { Command } from '../commands/grammar.ts';
import type { Intent, Play, Select } from './controls.ts';

export function play(command: Command): Play {
  return { kind: 'command', command };
}

export function select(selection: unknown, text: string): Select {
  return { kind: 'select', selection, text };
}

export function say<State>(text: string): Intent<State> {
  return { kind: 'say', text };
}
