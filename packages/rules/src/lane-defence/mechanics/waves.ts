import type { JsonObject } from '@runelog/core';
import type { Ruling } from '../commands.ts';
import { weaponFrom } from '../content/arms.ts';
import {
  BASE_HP,
  ENTRY_GAP_TICKS,
  FIRST_WAVE_MOBS,
  FIRST_WAVE_TICKS,
  LEVELS,
  STARTING_SCRAP,
} from '../content/levels.ts';
import { MOBS } from '../content/mobs.ts';
import type { Newcomer, Step } from '../events.ts';
import { callReward, mobHp } from '../queries.ts';
import { EAST_EDGE, LANE_NUMBERS } from '../state/field.ts';
import { type Entrant, LEVEL_IDS, type Mob, type State } from '../state.ts';

/** The last digit is left for the mobs that this one splits into. */
function subjectOf(wave: number, placeFromLast: number): number {
  return wave * 1000 + placeFromLast * 10;
}

function announceWave(step: Step, inTicks: number): void {
  const { level, waves, tick } = step.state;
  const wave = step.state.wave + 1;
  const { roster, boss } = LEVELS[level];
  const kinds = roster.filter(([, fromWave]) => fromWave <= wave).map(([kind]) => kind);
  const mobs: Entrant[] = [];
  for (let left = FIRST_WAVE_MOBS + wave - 1; left > 0; left -= 1) {
    const subject = subjectOf(wave, left);
    const kind = wave === waves && left === 1 ? boss : step.pick('kind', subject, kinds);
    mobs.push({ kind, lane: step.pick('lane', subject, LANE_NUMBERS) });
  }
  step.emit({ type: 'waveAnnounced', wave, at: tick + inTicks, mobs });
}

function beginWave(step: Step): void {
  const { level, wave, waves } = step.state;
  step.emit({ type: 'waveBegan', wave: wave + 1 });
  if (wave + 1 < waves) {
    announceWave(step, LEVELS[level].waveTicks);
  }
}

export function start(step: Step, options: JsonObject): void {
  const level = LEVEL_IDS.find((id) => id === options.level) ?? 'ice';
  const { waves } = LEVELS[level];
  step.emit({ type: 'levelBegan', level, waves, scrap: STARTING_SCRAP, baseHp: BASE_HP });
  announceWave(step, FIRST_WAVE_TICKS);
}

export function call(state: State): Ruling {
  if (!state.next) {
    return 'The last wave has begun.';
  }
  if (state.entering.length > 0) {
    return 'This wave is still coming in.';
  }
  return (step) => {
    step.emit({ type: 'waveCalled', reward: callReward(state) });
    beginWave(step);
  };
}

type Origin = Pick<Mob, 'subject' | 'kind' | 'wave' | 'lane' | 'x'>;

export function newcomer({ nextId, level }: State, origin: Origin): Newcomer {
  const { speed, arms } = MOBS[origin.kind];
  const hp = mobHp(level, origin.kind, origin.wave);
  return { mob: nextId, ...origin, hp, speed, weapon: weaponFrom(arms) };
}

/** Begins the next wave if it is due, and lets in a mob if one is. */
export function admitMobs(step: Step): void {
  const { next, tick } = step.state;
  if (next && next.at <= tick && step.state.entering.length === 0) {
    beginWave(step);
  }
  const { entering, entryAt, wave } = step.state;
  const entrant = entering[0];
  if (entrant && entryAt <= tick) {
    const origin = { subject: subjectOf(wave, entering.length), ...entrant, wave, x: EAST_EDGE };
    step.emit({ type: 'entered', ...newcomer(step.state, origin), nextAt: tick + ENTRY_GAP_TICKS });
  }
}
