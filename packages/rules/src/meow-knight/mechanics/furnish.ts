// Puts the knight in a room, with all that the room's markers call for.
import { CROWD, GROUND_ENEMIES } from '../content/floors.ts';
import { FOES } from '../content/foes.ts';
import type { Marker, RoomPlan } from '../content/rooms/plan.ts';
import { BLOCK_SPEED, CANNON, EXIT, THINGS, TREASURES } from '../content/things.ts';
import type { Step } from '../events.ts';
import type { BossKind } from '../state/foes.ts';
import { facingTowards, PIXEL, TILE } from '../state/space.ts';
import type { Thing, ThingKind } from '../state/things.ts';
import { boxAt, type Feet } from './foes/places.ts';
import { spawnFoe } from './foes/spawn.ts';
import { ballAt } from './traps.ts';

/** Leaves room for a subject for every marker of a room. */
const SUBJECTS_PER_STEP = 10_000;

function feetAt({ column, row }: Marker): Feet {
  return { x: column * TILE + TILE / 2, y: (row + 1) * TILE };
}

export function placeThing(
  step: Step,
  kind: ThingKind,
  feet: Feet,
  subject: number,
  details: Partial<Thing> = {},
): void {
  const { pixels, hp } = THINGS[kind];
  const box = boxAt({ width: pixels[0] * PIXEL, height: pixels[1] * PIXEL }, feet);
  const atRest = { vx: 0, vy: 0, facing: 1 as const, ...(hp && { hp }) };
  const id = step.state.nextId;
  step.emit({ type: 'thingPlaced', id, subject, kind, ...box, ...atRest, ...details });
}

function placeMarked(step: Step, marker: Marker, subject: number): void {
  const { tick } = step.state;
  const feet = feetAt(marker);
  const corner = { x: marker.column * TILE, y: marker.row * TILE };
  const place = (kind: ThingKind, details?: Partial<Thing>): void =>
    placeThing(step, kind, feet, subject, details);
  switch (marker.kind) {
    case 'key':
    case 'box':
    case 'chest':
      place(marker.kind);
      break;
    case 'treasure': {
      const kind = step.pick('treasure', subject, TREASURES);
      if (kind !== 'nothing') {
        place(kind);
      }
      break;
    }
    case 'block-across':
      place('spike-block', { ...corner, vx: BLOCK_SPEED });
      break;
    case 'block-down':
      place('spike-block', { ...corner, vy: BLOCK_SPEED });
      break;
    case 'pivot': {
      const pivot = { x: feet.x, y: feet.y - TILE / 2 };
      place('spike-ball', { ...ballAt(pivot, 0), pivot });
      break;
    }
    case 'cannon-left':
      place('cannon', { facing: -1, firesAt: tick + CANNON.reloadTicks });
      break;
    case 'cannon-right':
      place('cannon', { firesAt: tick + CANNON.reloadTicks / 2 });
      break;
  }
}

/** Up to `count` different items. Each draw has its place in the order as its subject. */
export function drawSome<Item>(
  step: Step,
  label: string,
  items: readonly Item[],
  count: number,
): Item[] {
  const drawn: Item[] = [];
  while (drawn.length < Math.min(count, items.length)) {
    const left = items.filter((item) => !drawn.includes(item));
    drawn.push(step.pick(label, drawn.length, left));
  }
  return drawn;
}

/** The places for enemies that are filled this time. */
function occupied(step: Step, { markers }: RoomPlan): Marker[] {
  const places = markers.filter(({ kind }) => kind === 'enemy' || kind === 'bat');
  const crowd = CROWD.least + Math.floor(step.state.floor / CROWD.floorsPerExtra);
  return places.length > crowd ? drawSome(step, 'enemy-place', places, crowd) : places;
}

function placeEnemy(step: Step, marker: Marker, subject: number): void {
  const feet = feetAt(marker);
  if (marker.kind === 'bat') {
    const hanging = { x: feet.x, y: marker.row * TILE + FOES['one-eye-bat'].height };
    spawnFoe(step, 'one-eye-bat', hanging, subject);
    return;
  }
  const kinds = GROUND_ENEMIES.filter(([, floor]) => floor <= step.state.floor);
  const [kind] = step.pick('enemy', subject, kinds);
  spawnFoe(step, kind, feet, subject);
}

/** `boss` is who stands at the plan's `B`. */
export function enterRoom(step: Step, plan: RoomPlan, floor: number, boss?: BossKind): void {
  const { name, goal, rows, markers } = plan;
  const start = boxAt(step.state.knight, feetAt(plan.knight));
  const exit = boxAt(EXIT, feetAt(plan.exit));
  const stance = { x: start.x, y: start.y, facing: facingTowards(start, exit) };
  step.emit({ type: 'roomEntered', floor, name, goal, rows, exit, ...stance });
  const enemies = occupied(step, plan);
  for (const [index, marker] of markers.entries()) {
    const subject = step.key * SUBJECTS_PER_STEP + index;
    if (enemies.includes(marker)) {
      placeEnemy(step, marker, subject);
    } else if (marker.kind === 'boss' && boss) {
      spawnFoe(step, boss, feetAt(marker), subject);
    } else {
      placeMarked(step, marker, subject);
    }
  }
}
