import xxhash from 'xxhash-wasm';

const { h32, h32Raw } = await xxhash();

/** The 32-bit xxHash of a string's UTF-8 bytes. */
export const hashText: (text: string, seed: number) => number = h32;

export const hashBytes: (bytes: Uint8Array, seed: number) => number = h32Raw;
