const STEERING = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** One line that cannot steer a terminal: control and direction characters become `\uXXXX`. */
export function printable(text: string): string {
  return text.replace(
    STEERING,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function clip(text: string, characters: number): string {
  return text.length > characters ? `${text.slice(0, characters - 3)}...` : text;
}

/** `1 step`, `2 steps`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) {
    return items.join('');
  }
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A word as it must be typed in a shell, for messages that suggest a command. */
export function shellWord(word: string): string {
  return /^[\w./:@+=,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

const BATCH_CHARACTERS = 64 * 1024;

/** Joins small texts into ones that are worth a write each. What came before an error is kept. */
export function* inBatches(texts: Iterable<string>): Generator<string> {
  let batch = '';
  try {
    for (const text of texts) {
      batch += text;
      if (batch.length >= BATCH_CHARACTERS) {
        yield batch;
        batch = '';
      }
    }
  } catch (error) {
    yield batch;
    throw error;
  }
  yield batch;
}
