import { LogReader, LogWriter, memorySource, Playback, Recording, readHeader } from '../index.ts';
import purse from './purse.js';

export { purse };

export function logOf(text) {
  return readHeader(memorySource('test.jsonl', text));
}

/** A recording into memory. `text` is its log so far. */
export function taped(game, setup = {}) {
  const tape = { text: '' };
  tape.recording = Recording.start(game, { seed: 'test', ...setup }, (lines) => {
    tape.text += lines;
  });
  return tape;
}

/** Plays commands, and notes written as `note TEXT`, and returns the finished log. */
export function record(game, commands, setup) {
  const tape = taped(game, setup);
  playAll(tape.recording, commands);
  return tape.text;
}

/** Goes on with a log as a resumed run would, and returns the longer log. */
export function resume(text, game, commands) {
  const playback = Playback.near(logOf(text), game, Infinity).advanceTo(Infinity);
  let longer = text;
  const recording = Recording.resume(playback, (lines) => {
    longer += lines;
  });
  playAll(recording, commands);
  return longer;
}

function playAll(recording, commands) {
  for (const command of commands) {
    if (command.startsWith('note ')) {
      recording.note(command.slice('note '.length));
    } else {
      recording.play(command);
    }
  }
  recording.finish();
}

export function recordsOf(text) {
  return [...new LogReader(logOf(text))].map(({ sum, ...fields }) => fields);
}

/** The log with its records changed and its sums made good, as only a forger could write it. */
export function forged(text, change) {
  let forgery = '';
  const sink = (lines) => {
    forgery += lines;
  };
  const writer = new LogWriter(sink, 1, logOf(text).header);
  for (const original of recordsOf(text)) {
    const changed = change(original) ?? original;
    writer.write('chain' in changed ? { ...changed, chain: writer.position.chain } : changed);
  }
  return forgery;
}

export function times(count, command) {
  return Array(count).fill(command);
}
