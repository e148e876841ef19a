import { join } from 'node:path';
import { describe } from 'vitest';
import { ROOT } from '../support/command.ts';
import { testTools } from '../support/tools.ts';

const LOGS = {
  'won.jsonl.gz': join(ROOT, 'replays/lane-defence/hero-holds-the-desert.jsonl.gz'),
  'lost.jsonl.gz': join(ROOT, 'replays/lane-defence/guns-alone-fall-to-the-yeti.jsonl.gz'),
};

describe("every tool works on Lane Defence's logs", () => {
  testTools(LOGS, [
    ['verify won.jsonl.gz lost.jsonl.gz', 0, /ok \(won at[\s\S]*ok \(lost at[\s\S]*2 of 2 logs/],
    ['state won.jsonl.gz level', 0, '"desert"'],
    ['log won.jsonl.gz --type waveBegan', 0, /Wave 9 begins[\s\S]*The last wave begins/],
    ['replay lost.jsonl.gz', 0, 'The base falls to the Yeti.'],
    ['why lost.jsonl.gz base.hp', 0, /10 -> 0[\s\S]*"type":"arrived"/],
    ['diff won.jsonl.gz lost.jsonl.gz', 1, 'An event differs at step 0'],
    ['find won.jsonl.gz --where state.totals.towersLost', 0, 'step 1790: tick'],
    ['cut won.jsonl.gz --from 500 --to 600 --out part.jsonl', 0, 'steps 500 to 600'],
    [
      'shrink lost.jsonl.gz --where state.totals.killed --out small.jsonl',
      0,
      '323 commands, down from 324',
    ],
    ['stats won.jsonl.gz lost.jsonl.gz', 0, /1 won, 1 lost[\s\S]*deflect +40%/],
    ['report lost.jsonl.gz --out report', 0, 'report.md'],
    ['fuzz lane-defence --runs 1000 --seed 1 --jobs 1', 0, /Reached (\d+) of \1 event types/],
    ['simulate lane-defence --games 4 --seed 1 --jobs 1', 0, '0 unfinished'],
  ]);
});
