import { type Evolutions, evolver } from '../shared/events.ts';
import { byId, removeById } from '../shared/lookup.ts';
import type { Event, Newcomer } from './events.ts';
import { centreOf } from './state/field.ts';
import type { Mob, State, Tower } from './state.ts';

function addMob(state: State, newcomer: Newcomer): void {
  const { mob: id, subject, kind, wave, lane, x, hp, speed, weapon } = newcomer;
  state.mobs.push({
    id,
    subject,
    kind,
    wave,
    lane,
    x,
    hp,
    maxHp: hp,
    speed,
    pace: 0,
    readyAt: 0,
    weapon,
    until: { slow: 0, stun: 0, burn: 0 },
    burnDamage: 0,
  });
  state.nextId = id + 1;
  state.totals.spawned += 1;
}

type Launch = { id: number; lane: number; x: number; heading: 1 | -1 };

function addShot(state: State, shooter: Tower | Mob, { id, lane, x, heading }: Launch): void {
  if (!shooter.weapon) {
    throw new Error(`${shooter.id} has no weapon`);
  }
  const { projectile, damage, speed, range, reloadTicks } = shooter.weapon;
  const velocity = heading * speed;
  const endX = x + heading * range;
  state.shots.push({ id, projectile, lane, x, velocity, endX, damage, struck: [], missed: [] });
  state.nextId = id + 1;
  shooter.readyAt = state.tick + reloadTicks;
}

const EVOLUTIONS: Evolutions<State, Event> = {
  levelBegan(state, { level, waves, scrap, baseHp }) {
    state.level = level;
    state.waves = waves;
    state.scrap = scrap;
    state.base = { hp: baseHp, maxHp: baseHp };
  },
  ticked(state) {
    state.tick += 1;
    for (const mob of state.mobs) {
      mob.x -= mob.pace;
    }
    for (const shot of state.shots) {
      shot.x += shot.velocity;
    }
  },
  waveAnnounced(state, { at, mobs }) {
    state.next = { at, mobs };
  },
  waveCalled(state, { reward }) {
    state.scrap += reward;
    state.totals.callRewards += reward;
  },
  waveBegan(state, { wave }) {
    state.wave = wave;
    state.entering = state.next?.mobs ?? [];
    state.entryAt = state.tick;
    delete state.next;
  },
  levelWon(state) {
    state.phase = 'won';
  },
  baseFell(state, { beatenBy }) {
    state.phase = 'lost';
    state.beatenBy = beatenBy;
  },

  built(state, { tower: id, kind, column, lane, maxHp, weapon, price, readyAt }) {
    const tower = { id, kind, column, lane, hp: maxHp, maxHp, rank: 1, worth: price, readyAt };
    state.towers.push(weapon ? { ...tower, weapon } : tower);
    state.nextId = id + 1;
    state.scrap -= price;
    state.totals.built += 1;
  },
  upgraded(state, { tower: id, rank, hp, maxHp, weapon, price }) {
    const tower = byId(state.towers, id);
    Object.assign(tower, { rank, hp, maxHp }, weapon && { weapon });
    tower.worth += price;
    state.scrap -= price;
  },
  repaired(state, { tower, amount, price }) {
    byId(state.towers, tower).hp += amount;
    state.scrap -= price;
  },
  sold(state, { tower, refund }) {
    removeById(state.towers, tower);
    state.scrap += refund;
  },
  earned(state, { tower, amount, readyAt }) {
    byId(state.towers, tower).readyAt = readyAt;
    state.scrap += amount;
    state.totals.income += amount;
  },
  detonated(state, { tower }) {
    removeById(state.towers, tower);
  },
  towerHit(state, { tower: id, amount }) {
    const tower = byId(state.towers, id);
    tower.hp = Math.max(0, tower.hp - amount);
  },
  towerDestroyed(state, { tower }) {
    removeById(state.towers, tower);
    state.totals.towersLost += 1;
  },

  entered(state, event) {
    addMob(state, event);
    state.entering.shift();
    state.entryAt = event.nextAt;
  },
  splitOff: addMob,
  paced(state, { mob, pace }) {
    byId(state.mobs, mob).pace = pace;
  },
  sidestepped(state, { mob, lane }) {
    byId(state.mobs, mob).lane = lane;
  },
  hit(state, { mob: id, shot, amount }) {
    const mob = byId(state.mobs, id);
    mob.hp = Math.max(0, mob.hp - amount);
    if (shot !== undefined) {
      byId(state.shots, shot).struck.push(id);
    }
  },
  afflicted(state, { mob: id, status, until, damage }) {
    const mob = byId(state.mobs, id);
    mob.until[status] = until;
    mob.burnDamage = damage ?? mob.burnDamage;
  },
  killed(state, { mob, bounty }) {
    removeById(state.mobs, mob);
    state.scrap += bounty;
    state.totals.killed += 1;
    state.totals.bounty += bounty;
  },
  arrived(state, { mob, damage }) {
    removeById(state.mobs, mob);
    state.base.hp -= damage;
    state.totals.arrived += 1;
  },

  fired(state, { tower: id, shot, lane }) {
    const tower = byId(state.towers, id);
    addShot(state, tower, { id: shot, lane, x: centreOf(tower.column), heading: 1 });
  },
  mobFired(state, { mob: id, shot, lane }) {
    const mob = byId(state.mobs, id);
    addShot(state, mob, { id: shot, lane, x: mob.x, heading: -1 });
  },
  dodged(state, { mob, shot }) {
    byId(state.shots, shot).missed.push(mob);
  },
  deflected(state, { mob, shot: id, endX }) {
    const shot = byId(state.shots, id);
    shot.x = byId(state.mobs, mob).x;
    shot.velocity = -shot.velocity;
    shot.endX = endX;
  },
  spent(state, { shot }) {
    removeById(state.shots, shot);
  },
};

export const EVENT_TYPES = Object.keys(EVOLUTIONS);

export const evolve = evolver('Lane Defence', EVOLUTIONS);
