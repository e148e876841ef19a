import type { Step as AnyStep } from '@runelog/core';
import type { State } from './state.ts';
import type { FoeEvent } from './world/foes.ts';
import type { KnightEvent } from './world/knight.ts';
import type { ShotEvent } from './world/shots.ts';
import type { ThingEvent } from './world/things.ts';
import type { TowerEvent } from './world/tower.ts';

export type Event = KnightEvent | FoeEvent | ShotEvent | ThingEvent | TowerEvent;

export type Step = AnyStep<State, Event>;
