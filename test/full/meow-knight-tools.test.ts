import { join } from 'node:path';
import { describe } from 'vitest';
import { ROOT } from '../support/command.ts';
import { testTools } from '../support/tools.ts';

const LOGS = {
  'won.jsonl.gz': join(ROOT, 'replays/meow-knight/hero-wins-from-tutorial-to-top.jsonl.gz'),
  'hurt.jsonl.gz': join(
    ROOT,
    'replays/meow-knight/reckless-is-defeated-shops-and-returns.jsonl.gz',
  ),
};

describe("every tool works on Meow Knight's logs", () => {
  testTools(LOGS, [
    ['verify won.jsonl.gz hurt.jsonl.gz', 0, /ok \(won at[\s\S]*2 of 2 logs/],
    ['state won.jsonl.gz floor', 0, /^13$/m],
    ['log hurt.jsonl.gz --type cursed', 0, /dice: curse.*\n +cursed: You are cursed/],
    ['replay hurt.jsonl.gz', 0, /You pay the fee of 10\.\n +Floor 1: /],
    ['why hurt.jsonl.gz defeats', 0, /0 -> 1[\s\S]*"type":"defeated"/],
    ['diff won.jsonl.gz hurt.jsonl.gz', 1, /Run with Left and Right[\s\S]*differs at step 0/],
    ['find hurt.jsonl.gz --where state.defeats', 0, /step \d+: tick/],
    ['cut won.jsonl.gz --from 500 --to 600 --out part.jsonl', 0, 'steps 500 to 600'],
    ['shrink hurt.jsonl.gz --where state.totals.kills --out small.jsonl', 0, /\d+ commands, down/],
    ['stats won.jsonl.gz hurt.jsonl.gz', 0, /2 won[\s\S]*parry +50%/],
    ['report hurt.jsonl.gz --out report', 0, 'report.md'],
    ['fuzz meow-knight --runs 1000 --seed 1 --jobs 1', 0, /Reached (\d+) of \1 event types/],
    ['simulate meow-knight --games 2 --seed 1 --jobs 1', 0, '0 unfinished'],
  ]);
});
