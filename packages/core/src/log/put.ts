// The buffer in which a step's line is made. Each `put` writes UTF-8 at an offset and returns the offset
// after it. It may write a few bytes past that, and throws a `RangeError` at the buffer's end.

const WORD_BYTES = 8;
const encoder = new TextEncoder();

/** A buffer that could grow would slow every write, and a large one the start of the process. */
const buffer = new ArrayBuffer(256 * 1024);
const view = new DataView(buffer);

/** What was put before an offset, until something else is put there. */
export function bytesPut(end: number): Uint8Array {
  return new Uint8Array(buffer, 0, end);
}

/**
 * Text that is written often, encoded once so that it can be copied eight bytes at a time. No run
 * of UTF-8 reads as NaN, the one double whose bits may change on the way.
 */
export interface Piece {
  readonly length: number;
  readonly words: Float64Array;
}

export function pieceOf(text: string): Piece {
  const padded = new Uint8Array(3 * text.length + WORD_BYTES);
  const { written: length } = encoder.encodeInto(text, padded);
  const source = new DataView(padded.buffer);
  const words = new Float64Array(Math.ceil(length / WORD_BYTES));
  return { length, words: words.map((_, index) => source.getFloat64(WORD_BYTES * index, true)) };
}

export function putPiece(at: number, { length, words }: Piece): number {
  for (let index = 0; index < words.length; index += 1) {
    view.setFloat64(at + WORD_BYTES * index, words[index] as number, true);
  }
  return at + length;
}

export function putByte(at: number, code: number): number {
  view.setUint8(at, code);
  return at + 1;
}

export function putText(at: number, text: string): number {
  const { read, written } = encoder.encodeInto(text, new Uint8Array(buffer, at));
  if (read < text.length) {
    throw new RangeError('The text does not fit');
  }
  return at + written;
}

/** For a few characters this is quicker than `putText`. */
export function putAscii(at: number, text: string): number {
  for (let index = 0; index < text.length; index += 1) {
    view.setUint8(at + index, text.charCodeAt(index));
  }
  return at + text.length;
}

const [SPACE, QUOTE, BACKSLASH, TILDE] = [0x20, 0x22, 0x5c, 0x7e];

/** As a JSON string. Most are a plain word, which needs only its quotes. */
export function putString(at: number, text: string): number {
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    if (code < SPACE || code > TILDE || code === QUOTE || code === BACKSLASH) {
      return putText(at, JSON.stringify(text));
    }
    view.setUint8(at + 1 + index, code);
  }
  return putByte(putByte(at, QUOTE) + text.length, QUOTE);
}

const ZERO = 0x30;
const TABLED_NUMBERS = 1000;
/** The digits of each small number in three bytes, and how many they are in the fourth. */
const DIGITS = new Int32Array(TABLED_NUMBERS);

function tableDigits(value: number): number {
  const text = `${value}`;
  const digits = text.charCodeAt(0) | (text.charCodeAt(1) << 8) | (text.charCodeAt(2) << 16);
  DIGITS[value] = digits | (text.length << 24);
  return DIGITS[value];
}

/** Every line ends in a sum of ten digits or so, which is slow to make a string of. */
function putLargeCount(at: number, value: number): number {
  const rest = value % TABLED_NUMBERS;
  let end = putNumber(at, (value - rest) / TABLED_NUMBERS);
  end = rest < 100 ? putByte(end, ZERO) : end;
  end = rest < 10 ? putByte(end, ZERO) : end;
  return putNumber(end, rest);
}

export function putNumber(at: number, value: number): number {
  const index = value >>> 0;
  if (index !== value) {
    return putAscii(at, `${value}`);
  }
  if (index >= TABLED_NUMBERS) {
    return putLargeCount(at, index);
  }
  const digits = DIGITS[index] || tableDigits(index);
  view.setInt32(at, digits, true);
  return at + (digits >> 24);
}
