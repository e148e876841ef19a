import type { Command } from '../commands/grammar.ts';
import type { Intent } from './controls.ts';

export function play<State>(command: Command): Intent<State> {
  return { kind: 'command', command };
}

export function say<State>(text: string): Intent<State> {
  return { kind: 'say', text };
}
