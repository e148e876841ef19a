import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { widthOf } from '../packages/player/src/text-layout.ts';

it('gives each character the width that the full tables give it, alone and in a row', () => {
  const texts = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code))
    .filter((character) => !/\p{C}|\p{Zl}|\p{Zp}/u.test(character))
    .map((character) => `a${character}${character}`);
  expect(texts.filter((text) => widthOf(text) !== stringWidth(text))).toEqual([]);
});

it('counts a symbol as wide once it is asked to be an emoji', () => {
  expect(['♥', '♥\ufe0f', '勇者'].map(widthOf)).toEqual([1, 2, 4]);
});
