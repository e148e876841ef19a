import { join } from 'node:path';
import { describe } from 'vitest';
import { ROOT } from '../support/command.ts';
import { testTools } from '../support/tools.ts';

const LOGS = {
  'won.jsonl.gz': join(ROOT, 'replays/wayfarer/mage-wins-three-temples.jsonl.gz'),
  'lost.jsonl.gz': join(ROOT, 'replays/wayfarer/ranger-dies.jsonl.gz'),
};

describe("every tool works on Wayfarer's logs", () => {
  testTools(LOGS, [
    ['verify won.jsonl.gz lost.jsonl.gz', 0, '2 of 2 logs verify'],
    ['state won.jsonl.gz world.name', 0, '"Slagbarrens"'],
    ['log won.jsonl.gz --type phaseBegan', 0, /Briar King[\s\S]*Winter Queen[\s\S]*Ash Tyrant/],
    ['replay lost.jsonl.gz', 0, 'Killed by a Rime Witch.'],
    ['why won.jsonl.gz player.maxHp --at 400', 0, /62 -> 67[\s\S]*"cause":"shrine"/],
    ['diff won.jsonl.gz lost.jsonl.gz', 1, 'An event differs at step 0'],
    ['find won.jsonl.gz --where state.templeWon', 0, 'step 420: use sparkrod'],
    ['cut won.jsonl.gz --from 500 --to 600 --out part.jsonl', 0, 'steps 500 to 600'],
    [
      'shrink lost.jsonl.gz --where state.tally.kills --out small.jsonl',
      0,
      '25 commands, down from 42',
    ],
    ['stats won.jsonl.gz lost.jsonl.gz', 0, /1 won, 1 lost[\s\S]*critical +10%/],
    ['report lost.jsonl.gz --out report', 0, 'report.md'],
    ['fuzz wayfarer --runs 1000 --seed 1 --jobs 1', 0, /Reached (\d+) of \1 event types/],
    ['simulate wayfarer --games 4 --seed 1 --jobs 1', 0, '0 unfinished'],
  ]);
});
