import type { Evolutions } from '../../shared/events.ts';
import type { KnightEvent } from '../events.ts';
import { isInvincible } from '../queries.ts';
import { setMotion } from '../state/body.ts';
import type { Act } from '../state/knight.ts';
import type { State } from '../state.ts';

function begin({ knight, tick }: State, act: Act, until: number): void {
  knight.act = act;
  knight.actSince = tick;
  knight.actUntil = until;
  knight.struck = [];
}

export const KNIGHT_EVOLUTIONS: Evolutions<State, KnightEvent> = {
  buttonsChanged({ knight, tick }, { held }) {
    for (const button of held.filter((each) => !knight.held.includes(each))) {
      knight.pressedAt[button] = tick;
    }
    knight.held = [...held];
  },
  knightMoved: ({ knight }, motion) => setMotion(knight, motion),
  knightTurned({ knight }, event) {
    knight.facing = event.facing;
  },
  jumped({ knight }, { from }) {
    knight.isGrounded = false;
    knight.airJumps += Number(from === 'air');
    delete knight.pressedAt.jump;
    delete knight.steppedOffAt;
  },
  steppedOff({ knight, tick }) {
    knight.isGrounded = false;
    knight.steppedOffAt = tick;
  },
  landed({ knight }) {
    knight.isGrounded = true;
    knight.airJumps = 0;
    delete knight.steppedOffAt;
  },
  slashed(state, { until }) {
    begin(state, 'slash', until);
    delete state.knight.pressedAt.attack;
  },
  rolled(state, { until, readyAt }) {
    begin(state, 'roll', until);
    state.knight.rollReadyAt = readyAt;
    delete state.knight.pressedAt.roll;
  },
  dashed: (state, { until }) => begin(state, 'dash', until),
  blowLanded({ knight }, { target }) {
    knight.struck.push(target);
  },
  cast({ knight }, { button, cost }) {
    knight.mp -= cost;
    delete knight.pressedAt[button];
  },
  warded({ knight }, { until }) {
    knight.wardedUntil = until;
  },
  mpRestored({ knight }, { amount }) {
    knight.mp += amount;
  },
  healed({ knight }, { amount }) {
    knight.hp += amount;
  },
  knightHurt(state, { amount, vx, vy, until, safeUntil }) {
    const { knight } = state;
    state.lastHurt = { at: state.tick, wasInvincible: isInvincible(state) };
    begin(state, 'reel', until);
    Object.assign(knight, { vx, vy, isGrounded: false, invincibleUntil: safeUntil });
    delete knight.steppedOffAt;
    knight.hp -= amount;
    state.totals.damageTaken += amount;
  },
  knightFell(state, { cause, until }) {
    begin(state, 'fallen', until);
    state.beatenBy = cause;
  },
};
