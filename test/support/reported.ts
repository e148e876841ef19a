import { symlinkSync } from 'node:fs';
import { PURSE, ROOT, workspace } from './command.ts';

export const MARKUP = '</script><!--<script><img src=x onerror="window.hacked=1">';

/** A folder with logs of the kinds that get reported, the purse game, and Runelog installed. */
export function reportedLogs() {
  const space = workspace();
  const note = (text) => `wait\nwait\nnote first\nwait\nnote ${text}\nwait\nwait\n`;
  space.shell(`cp "${PURSE}" purse.mjs; mkdir private node_modules`);
  symlinkSync(ROOT, space.path('node_modules/runelog'));
  space.runelog(['play', '--seed', MARKUP, '--log', 'private/<i>Grace.jsonl'], note(MARKUP));
  space.runelog(
    'play --rules purse.mjs --seed 1 --log faulty.jsonl',
    'flip\nflip\ntrip\nflip\nnote later\ntrip\nflip\n',
  );
  return { ...space, noted: 'private/<i>Grace.jsonl' };
}
