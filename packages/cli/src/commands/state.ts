import { type Moment, parsePath, requireValue, worldAt } from '@runelog/inspector';
import { withGameLog } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { mentionTear, metered, printJson } from '../output.ts';

export function state(
  file: string,
  path: string | undefined,
  options: CommonOptions & { at?: Moment },
): Promise<void> {
  return withGameLog(file, options, (log, game) => {
    const { playback, state: world } = worldAt(metered(log), game, options.at ?? 'end');
    mentionTear(playback);
    const value = requireValue(world, parsePath(path ?? ''), playback.n);
    return printJson(value, options.json ? 0 : 2);
  });
}
