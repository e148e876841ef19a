import xxhash from 'xxhash-wasm';

/** The 32-bit xxHash of a string's UTF-8 bytes. */
export const hashText: (text: string, seed: number) => number = (await xxhash()).h32;
