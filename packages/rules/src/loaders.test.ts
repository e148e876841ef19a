import { expect, it } from 'vitest';
import { games } from './index.ts';
import { LOADERS } from './loaders.ts';

it('loads each game under its own id', async () => {
  const loaded = Object.entries(LOADERS).map(async ([id, load]) => [id, await load()]);
  expect(await Promise.all(loaded)).toEqual(games.map((game) => [game.id, game]));
});
