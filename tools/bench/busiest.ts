import { type Board, type Game, type Log, Playback, type Point } from '@runelog/core';
import { cut } from '@runelog/inspector';
import { findLogs, withLog } from '@runelog/store';

/** Steps between looks at a game in real time, whose scenes change little from tick to tick. */
const TICKS_A_LOOK = 10;
/** What a window shows of a larger board, each way from its focus, in tiles. */
const SIGHT = { x: 14, y: 8 };

export interface Moment {
  readonly path: string;
  readonly step: number;
  /** The sprites, pictures, labels and lights in sight. */
  readonly things: number;
}

function thingsOn(board: Board): number {
  const { sprites, pictures = [], labels = [], lights = [], focus, isWhole } = board;
  const isInSight = ({ x, y }: Point): boolean =>
    isWhole || (Math.abs(x - focus.x) <= SIGHT.x && Math.abs(y - focus.y) <= SIGHT.y);
  return [...sprites, ...pictures, ...labels, ...lights].filter(isInSight).length;
}

function momentsIn(path: string, log: Log, game: Game): Moment[] {
  const playback = Playback.near(log, game, -1);
  const moments: Moment[] = [];
  while (playback.next()) {
    const { n: step, state } = playback;
    const isLook = step > 0 && (!game.clock || step % TICKS_A_LOOK === 0);
    const scene = isLook && (game.clock?.runs?.(state) ?? true) ? game.view?.(state) : undefined;
    if (scene?.board && !scene.ending) {
      moments.push({ path, step, things: thingsOn(scene.board) });
    }
  }
  return moments;
}

/** The fullest moment of a game in replays/, and a log that ends on it. */
export async function busiestMoment(game: Game): Promise<Moment & { text: string }> {
  const moments: Moment[][] = [];
  for (const path of findLogs([`replays/${game.id}`])) {
    moments.push(await withLog(path, (log) => momentsIn(path, log, game)));
  }
  const fullest = moments.flat().reduce((most, each) => (each.things > most.things ? each : most));
  const stretch = { from: fullest.step - 1, to: fullest.step, endsBare: true };
  const text = await withLog(fullest.path, (log) => [...cut(log, game, stretch).text].join(''));
  return { ...fullest, text };
}
