import { join, relative } from 'node:path';
import { tell } from '@runelog/core';
import { verdictLines, verify } from '@runelog/inspector';
import { games } from '@runelog/rules';
import { findLogs, withLog } from '@runelog/store';
import { describe, expect, it } from 'vitest';
import { ROOT } from './support/command.ts';

const FOLDER = join(ROOT, 'replays');
const names = findLogs([FOLDER]).map((path) => relative(FOLDER, path));

const opened = (name, work) =>
  withLog(join(FOLDER, name), (log) =>
    work(
      log,
      games.find(({ id }) => id === log.header.game),
    ),
  );

async function storyOf(name) {
  const told = await opened(name, (log, game) => [...tell(log, game)]);
  return told.flatMap(({ messages }) => messages.map(({ text }) => text)).join('\n');
}

describe('each log under replays/', () => {
  it.each(names)('verifies: %s', async (name) => {
    const report = await opened(name, (log, game) => verify(log, game, { strict: true }));
    expect(report, verdictLines(report).join('\n')).toMatchObject({ ok: true, torn: false });
  });
});

describe('a replay shows what it is named for', () => {
  it.each([
    [
      'designborne/won-from-village-to-boss-and-back.jsonl.gz',
      'You wake',
      'Burial Ground.',
      'is defeated!',
      'You retire',
    ],
    [
      'designborne/woods-keeper-and-wolf-hunt-the-player.jsonl',
      'Ancient Woods.',
      'hunting you',
      'Red Wolf is slain',
      'Forest Keeper is slain',
    ],
    [
      'designborne/runes-puddle-and-bloodberry.jsonl',
      'runes in your wallet',
      'You drink',
      'maximum HP rises',
    ],
    [
      'designborne/traveller-trades-and-swindles.jsonl',
      'raises the price',
      'discount',
      'You sell',
      'without paying',
    ],
    [
      'designborne/knife-stab-and-hammer-slam.jsonl',
      'You stab',
      'You slip away',
      'You slam',
      'The shock hits you',
    ],
    [
      'designborne/boss-falls-and-leaves-a-gate.jsonl',
      'Rain begins',
      'gate rises',
      '5000 runes',
      'into the Ancient Woods',
    ],
    [
      'final-reality/won-with-heavy-weapons-and-spells.jsonl',
      'takes up the Greataxe',
      'casts Thunder',
      'casts Cure',
      'Golem loses a turn',
      'Victory!',
    ],
    [
      'final-reality/lost-to-poison-and-paralysis.jsonl',
      'from the poison',
      'is paralysed',
      'is lost.',
      'The last hero has fallen.',
    ],
    [
      'final-reality/gauntlet-won-with-loot.jsonl.gz',
      'The party rests',
      'Among the spoils',
      'Battle 5 of 5',
      'Victory!',
    ],
    [
      'wayfarer/mage-wins-three-temples.jsonl.gz',
      'Blaze!',
      'Conduction!',
      'The Briar King changes',
      'The Winter Queen changes',
      'The Ash Tyrant changes',
      'The last temple is yours.',
    ],
    ['wayfarer/ranger-dies.jsonl.gz', 'The temple is won', 'Killed by a Rime Witch.'],
    ['wayfarer/slime-struck-twice-splits-once.jsonl', 'splits in two', 'Maul hits the Slime'],
    [
      'meow-knight/hero-wins-from-tutorial-to-top.jsonl.gz',
      'You have finished the tutorial.',
      'Floor 13',
      'Meow Knight is beaten!',
      'You have won!',
    ],
    [
      'meow-knight/reckless-is-defeated-shops-and-returns.jsonl.gz',
      'hurts you',
      'felled you',
      'You are cursed',
      'You buy Vigour',
      'The fee is 20, and you give',
    ],
  ])('%s', async (name, ...phrases) => {
    const story = await storyOf(name);
    expect(phrases.filter((phrase) => !story.includes(phrase))).toEqual([]);
  });

  it.each([
    ['slime-knight', 'Slime Knight'],
    ['frog-wizard', 'Frog Wizard'],
    ['bad-bat', 'Bad Bat'],
    ['meow-knight', 'Meow Knight'],
  ])('meow-knight/%s-beaten-unhurt.jsonl.gz', async (boss, title) => {
    const story = await storyOf(`meow-knight/${boss}-beaten-unhurt.jsonl.gz`);
    expect(story).toContain(`${title} is beaten!`);
    expect(story).not.toContain('hurts you');
  });
});
