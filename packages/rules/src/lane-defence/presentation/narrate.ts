import type { Message, Point, Sound } from '@runelog/core';
import { byId } from '../../shared/lookup.ts';
import { bad, good, heard, narrator, notice, plain, quiet } from '../../shared/narration.ts';
import { LEVELS } from '../content/levels.ts';
import { MOBS } from '../content/mobs.ts';
import { TOWERS } from '../content/towers.ts';
import type { Event, EventOf, PaceCause } from '../events.ts';
import type { Projectile, State } from '../state.ts';
import { cellOf, middleOf } from './layout.ts';
import { STATUS_LOOKS } from './looks.ts';
import { secondsUntil, siteInWords, waveInWords } from './wording.ts';

const FIRING_SOUNDS: Readonly<Record<Projectile, Sound>> = {
  bullet: 'shot',
  blast: 'blast',
  frost: 'frost',
  flame: 'flame',
  spike: 'whoosh',
  shock: 'zap',
  snowball: 'whoosh',
  icicle: 'frost',
  sand: 'whoosh',
  needle: 'shot',
  spark: 'flame',
  rock: 'whoosh',
};

const PACES: Readonly<Record<PaceCause, string>> = {
  walk: 'walks on',
  slow: 'slows to a crawl',
  stun: 'stands stunned',
  blocked: 'is blocked',
};

function theMob(state: State, id: number): string {
  const { kind, lane } = byId(state.mobs, id);
  return `the ${MOBS[kind].name} in lane ${lane}`;
}

function theTower(state: State, id: number): string {
  const tower = byId(state.towers, id);
  return `the ${TOWERS[tower.kind].name} tower at ${siteInWords(tower)}`;
}

const mobCell = (state: State, id: number): Point => cellOf(byId(state.mobs, id));
const towerCell = (state: State, id: number): Point => middleOf(byId(state.towers, id));

function firing(shooter: string, projectile: Projectile | undefined, lane: number): Message {
  const message = quiet(`${shooter} shoots down lane ${lane}.`);
  return projectile ? heard(FIRING_SOUNDS[projectile], message) : message;
}

function entered({ kind, lane }: EventOf<'entered'>): Message {
  const { name, boss, description } = MOBS[kind];
  return boss
    ? heard('alarm', bad(`The ${name} enters lane ${lane}! ${description}`))
    : heard('growl', quiet(`The ${name} enters lane ${lane}.`));
}

function announced({ wave, at, mobs }: EventOf<'waveAnnounced'>, state: State): Message {
  const text = `Wave ${wave} comes in ${secondsUntil(state, at)} s: ${waveInWords(mobs)}.`;
  const boss = mobs.find(({ kind }) => MOBS[kind].boss);
  return boss
    ? notice(`${text} The ${MOBS[boss.kind].name} will take lane ${boss.lane}.`)
    : plain(text);
}

function killed({ mob, bounty }: EventOf<'killed'>, state: State): Message {
  const { boss } = MOBS[byId(state.mobs, mob).kind];
  const message = good(`${theMob(state, mob)} is killed: +${bounty} scrap.`);
  return heard(boss ? 'fanfare' : 'death', message, mobCell(state, mob));
}

function arrived({ mob, damage }: EventOf<'arrived'>, state: State): Message {
  const left = Math.max(0, state.base.hp - damage);
  const text = `${theMob(state, mob)} strikes the base for ${damage}, leaving ${left}!`;
  return heard('alarm', bad(text), middleOf({ column: 0, lane: byId(state.mobs, mob).lane }));
}

export const narrate = narrator<State, Event>({
  levelBegan: ({ level, scrap }) =>
    plain(`${LEVELS[level].name}. ${LEVELS[level].description} You have ${scrap} scrap.`),
  ticked: () => quiet('Time passes.'),
  waveAnnounced: announced,
  waveCalled: ({ reward }) => heard('coin', good(`You call the wave early: +${reward} scrap.`)),
  waveBegan: ({ wave }, { waves }) =>
    heard('horn', notice(wave === waves ? 'The last wave begins!' : `Wave ${wave} begins.`)),
  levelWon: () => heard('fanfare', good('The last mob is gone, and the base stands.')),
  baseFell: ({ beatenBy }) => heard('dirge', bad(`The base falls to the ${MOBS[beatenBy].name}.`)),

  built: (event) =>
    heard(
      'build',
      plain(`${TOWERS[event.kind].name} tower built at ${siteInWords(event)} for ${event.price}.`),
    ),
  upgraded: ({ tower, rank, price }, state) =>
    heard('build', plain(`${theTower(state, tower)} rises to rank ${rank} for ${price}.`)),
  repaired: ({ tower, amount, price }, state) =>
    heard('build', plain(`${theTower(state, tower)} regains ${amount} HP for ${price}.`)),
  sold: ({ tower, refund }, state) =>
    heard('coin', plain(`${theTower(state, tower)} is sold for ${refund}.`)),
  earned: ({ tower, amount }, state) =>
    heard('coin', quiet(`${theTower(state, tower)} brings ${amount} scrap.`)),
  detonated: ({ tower }, state) =>
    heard(
      'blast',
      plain(`The mine at ${siteInWords(byId(state.towers, tower))} goes off.`),
      towerCell(state, tower),
    ),
  towerHit: ({ tower, amount, cause }, state) =>
    heard(
      'hit',
      quiet(`The ${cause} hits ${theTower(state, tower)} for ${amount}.`),
      towerCell(state, tower),
    ),
  towerDestroyed: ({ tower }, state) =>
    heard('crumble', bad(`${theTower(state, tower)} is destroyed!`), towerCell(state, tower)),

  entered,
  splitOff: ({ kind, lane }) =>
    heard('squelch', quiet(`The ${MOBS[kind].name} breaks off into lane ${lane}.`)),
  paced: ({ mob, cause }, state) => quiet(`${theMob(state, mob)} ${PACES[cause]}.`),
  sidestepped: ({ mob, lane }, state) => quiet(`${theMob(state, mob)} steps into lane ${lane}.`),
  hit: ({ mob, amount, cause }, state) =>
    heard(
      'hit',
      quiet(`The ${cause} hits ${theMob(state, mob)} for ${amount}.`),
      mobCell(state, mob),
    ),
  afflicted: ({ mob, status }, state) =>
    quiet(`${theMob(state, mob)} is ${STATUS_LOOKS[status].adjective}.`),
  killed,
  arrived,

  fired: ({ tower, lane }, state) =>
    firing(theTower(state, tower), byId(state.towers, tower).weapon?.projectile, lane),
  mobFired: ({ mob, lane }, state) =>
    firing(theMob(state, mob), byId(state.mobs, mob).weapon.projectile, lane),
  dodged: ({ mob }, state) => heard('whoosh', quiet(`${theMob(state, mob)} dodges.`)),
  deflected: ({ mob }, state) => heard('clang', quiet(`${theMob(state, mob)} turns a shot back.`)),
  spent: ({ shot }, state) => quiet(`The ${byId(state.shots, shot).projectile} is spent.`),
});
