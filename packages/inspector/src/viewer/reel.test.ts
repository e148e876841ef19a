import { foldTo } from '@runelog/core';
import { logOf, purse, record, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { FarStep, findLandmarks, Landmarks, Reel, why } from '../index.ts';

const flips = (count) => times(count, 'flip');
const reelOf = (commands) => new Reel(logOf(record(purse, commands)), purse);
const placeOf = ({ playhead: { stop, take, event } }) => [stop.n, take.record.kind, event];

describe('landmarks', () => {
  const text = record(purse, flips(1000)).replace(/^.*"state":.*\n/gm, '');
  const log = logOf(text);

  it('are asked for only by a step that is out of reach, and then lead to it', () => {
    const landmarks = new Landmarks(log, purse, 20_000);
    expect(landmarks.near(10).n).toBe(-1);
    expect(() => landmarks.near(900)).toThrow(FarStep);
    landmarks.found = findLandmarks(log, purse, undefined, 5000);
    const playback = landmarks.near(900);
    expect(playback.n).toBeGreaterThan(800);
    expect(playback.advanceTo(900).state).toEqual(foldTo(log, purse, 900).state);
  });

  it('end at damage', () => {
    const found = findLandmarks(
      logOf(text.replace('{"n":500,', '{"n":500, ')),
      purse,
      undefined,
      1,
    );
    expect(found.at(-1).position.n).toBe(499);
  });
});

describe('a reel', () => {
  it('follows another to its event, and waits at its own end', () => {
    const [leader, follower] = [reelOf(flips(9)), reelOf([...flips(5), 'trip'])];
    leader.playhead.goTo(3);
    leader.playhead.byEvent(1);
    follower.follow(leader);
    expect(placeOf(follower)).toEqual([3, 'step', 0]);
    leader.playhead.goTo(8);
    follower.follow(leader);
    expect(placeOf(follower)).toEqual([5, 'fault', undefined]);
  });

  it('goes to the event behind a cause', () => {
    const reel = reelOf(flips(9));
    const [cause] = why(reel.timeline.log, purse, ['coins']).causes;
    reel.goToCause(cause);
    const { stop, take, event, before, state } = reel.playhead;
    expect([stop.n, take.record.events[event]]).toEqual([cause.step, cause.event]);
    expect([before.coins, state.coins]).toEqual([cause.changes[0].old, cause.changes[0].new]);
  });
});
