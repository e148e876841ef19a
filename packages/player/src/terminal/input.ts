import { EventEmitter } from 'node:events';
import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Key } from '../keys.ts';
import { KittyDecoder, type Report } from './kitty.ts';
import { MouseDecoder, type Pointing } from './mouse.ts';

/** How long a lone Esc waits for the rest of a sequence. Node's default is half a second. */
const ESCAPE_WAIT_MS = 30;

function keysOf(text: string | undefined, { name, ctrl, meta, shift, sequence }: Keypress): Key[] {
  if (name === 'escape') {
    return [name];
  }
  if (meta && sequence?.length === 2) {
    // Esc and then a key, typed quickly, arrive as one Alt chord.
    const second = sequence.slice(1);
    return ['escape', ...keysOf(second, { name, ctrl })];
  }
  if (name === 'return' || name === 'enter') {
    return ['enter'];
  }
  if (text && text > ' ' && text !== '\x7f' && !ctrl) {
    return [text];
  }
  return name ? [`${ctrl ? 'ctrl+' : ''}${shift ? 'shift+' : ''}${name}`] : [];
}

export type Input = Key | Pointing | Report;

/** Calls `onInput` for each key and each report. Returns the function that stops listening. */
export function listen(input: NodeJS.ReadStream, onInput: (input: Input) => void): () => void {
  const mouse = new MouseDecoder(onInput);
  const onKeypress = (text: string | undefined, keypress: Keypress): void => {
    const sequence = keypress.sequence ?? '';
    // Esc, with a report of the moving mouse on its heels, arrives as one sequence.
    const hasEscape = sequence.startsWith('\x1b\x1b[');
    if (mouse.take(hasEscape ? sequence.slice(1) : sequence)) {
      if (hasEscape) {
        onInput('escape');
      }
      return;
    }
    for (const key of keysOf(text, keypress)) {
      onInput(key);
    }
  };
  const rest = new EventEmitter() as NodeJS.ReadableStream;
  const kitty = new KittyDecoder(onInput, (text) => rest.emit('data', text));
  const onData = (text: string): void => kitty.take(text);
  emitKeypressEvents(rest, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  rest.on('keypress', onKeypress);
  input.setEncoding('utf8').on('data', onData).resume();
  return () => {
    rest.off('keypress', onKeypress);
    input.off('data', onData).pause();
  };
}
