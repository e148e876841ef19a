import { isObject } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { excessIn, hasTooManyValues, outlineOf } from './bounds.ts';
import { parseJson } from './decode.ts';
import type { Line } from './lines.ts';

/** One of these finishes the token, or the member, in which a line of ours was cut. */
const ENDINGS = ['', '0', ':0', '"":0', ...['true', 'false', 'null'].flatMap(tailsOf)];

function tailsOf(word: string): string[] {
  return Array.from(word.slice(1), (_letter, index) => word.slice(index + 1));
}

/** A power cut can leave a file longer than what reached the disk, and the rest reads as zeros. */
function withoutFinalZeros(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0') {
    end -= 1;
  }
  return text.slice(0, end);
}

/** True only for what writing a line could have left: some ending would make it an object. */
function isCutShort(text: string): boolean {
  const { closers, openString } = outlineOf(text);
  const stem = openString < 0 ? text : `${text.slice(0, openString)}""`;
  const closing = closers.toReversed().join('');
  return (
    text === '' ||
    (closing !== '' && ENDINGS.some((ending) => isObject(parseJson(stem + ending + closing))))
  );
}

/**
 * What is wrong with a line that `parseLine` refused, or `undefined` if it is only torn. Resuming
 * drops a torn line, so a whole step with damage in or after it must not pass for one.
 */
export function whyUnreadable({ text, terminated }: Line): string | undefined {
  if (hasTooManyValues(text)) {
    return `it has more than ${LIMITS.values} values`;
  }
  if (!terminated && isCutShort(withoutFinalZeros(text))) {
    return undefined;
  }
  const fields = parseJson(text);
  return (isObject(fields) && excessIn(fields)) || 'it is not a record';
}
