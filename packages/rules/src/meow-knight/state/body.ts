import * as v from 'valibot';
import { positive } from '../../shared/numbers.ts';
import type { Velocity } from './space.ts';

export const integer = v.pipe(v.number(), v.safeInteger());
export const facing = v.picklist([-1, 1]);

export const box = { x: integer, y: integer, width: positive, height: positive };
export const body = { ...box, vx: integer, vy: integer };

export interface Motion extends Velocity {
  readonly x: number;
  readonly y: number;
}

export function setMotion(target: Motion, { x, y, vx, vy }: Motion): void {
  Object.assign(target, { x, y, vx, vy });
}

export function isSameMotion(one: Motion, other: Motion): boolean {
  return one.x === other.x && one.y === other.y && one.vx === other.vx && one.vy === other.vy;
}
