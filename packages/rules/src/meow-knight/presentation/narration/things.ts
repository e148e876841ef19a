import type { Message } from '@runelog/core';
import { byId } from '../../../shared/lookup.ts';
import { good, type Narrators, quiet } from '../../../shared/narration.ts';
import { CANNON } from '../../content/things.ts';
import type { ShotEvent, ThingEvent } from '../../events.ts';
import { type Box, TILE } from '../../state/space.ts';
import type { Crumbling } from '../../state/things.ts';
import type { State } from '../../state.ts';
import { wayTo } from '../bearings.ts';
import { causeInWords, placeInWords, sideInWords } from '../wording.ts';
import { cue } from './cue.ts';
import { heardFrom } from './heard-from.ts';

const SHOT_ENDS = { terrain: 'hits the stone', target: 'strikes home', nothing: 'fades' } as const;

function nameOf({ things }: State, id: number): string {
  return causeInWords(byId(things, id).kind);
}

function boxOf({ column, row }: Pick<Crumbling, 'column' | 'row'>): Box {
  return { x: column * TILE, y: row * TILE, width: TILE, height: TILE };
}

/** A cannon's wind-up has no event of its own, so the tick that begins it tells of it. */
function cannonWarning({ things, tick, knight }: State): Message | undefined {
  const warnings = things
    .filter(({ firesAt }) => firesAt === tick + 1 + CANNON.warningTicks)
    .map((gun) => `A cannon, ${wayTo(knight, gun)}, is about to fire ${sideInWords(gun.facing)}.`);
  return warnings.length > 0 ? cue(warnings.join(' ')) : undefined;
}

export const THING_NARRATORS: Narrators<State, ThingEvent | ShotEvent> = {
  ticked: (_, state) => cannonWarning(state) ?? quiet(`Tick ${state.tick + 1}.`),
  shotFired: ({ kind, cause, side }) =>
    quiet(side === 'knight' ? `You throw a ${kind}.` : `${causeInWords(cause)} makes a ${kind}.`),
  shotEnded: ({ id, on }, { shots }) => quiet(`A ${byId(shots, id).kind} ${SHOT_ENDS[on]}.`),
  exploded: (blast) =>
    heardFrom(blast, 'blast', quiet(`${causeInWords(blast.cause)} makes a blast.`)),
  blastFaded: () => quiet('The smoke clears.'),
  thingPlaced: (thing) => quiet(`${causeInWords(thing.kind)} is at ${placeInWords(thing)}.`),
  thingStruck: ({ id, amount }, state) =>
    heardFrom(byId(state.things, id), 'thud', quiet(`${nameOf(state, id)} takes ${amount}.`)),
  thingBroke: ({ id }, state) =>
    heardFrom(byId(state.things, id), 'crumble', quiet(`${nameOf(state, id)} breaks.`)),
  thingVanished: ({ id }, state) => quiet(`${nameOf(state, id)} is gone.`),
  fishEaten: (_, { knight }) => heardFrom(knight, 'chime', good('You eat a fish.')),
  keyTaken: (_, { knight }) => heardFrom(knight, 'coin', good('You take the key.')),
  blocksSlid: () => quiet('The spike blocks slide.'),
  blockTurned: ({ id }, { things }) =>
    heardFrom(byId(things, id), 'thud', quiet('A spike block turns.')),
  ballSwung: () => quiet('A spike ball swings.'),
  cannonFired: ({ id }, { things }) =>
    heardFrom(byId(things, id), 'shot', quiet('A cannon fires.')),
  sandShook: (tile) => quiet(`The sand at ${placeInWords(boxOf(tile))} shakes.`),
  sandFell: (tile) =>
    heardFrom(boxOf(tile), 'crumble', quiet(`The sand at ${placeInWords(boxOf(tile))} falls.`)),
  sandReturned: (tile) => quiet(`The sand at ${placeInWords(boxOf(tile))} is back.`),
};
