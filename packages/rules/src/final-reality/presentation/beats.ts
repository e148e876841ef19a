import type { Colour, Overlay } from '@runelog/core';
import { widthOf } from '../../shared/presentation/art.ts';
import { EFFECT_ART } from '../content/sprites/effects.ts';
import type { Cause } from '../events.ts';
import { fighterById, isHero } from '../queries.ts';
import type { FighterId, State } from '../state.ts';
import { centredIn, DIVIDER_ROW, pictureOf, spanOf } from './layout.ts';
import { caption, inRelief } from './screens/parts.ts';

const TINTS: Readonly<Record<Cause, Colour | undefined>> = {
  attack: 'red',
  thunder: 'blue',
  fire: 'shadow',
  burn: 'shadow',
  poison: 'purple',
  paralysis: 'shadow',
  cure: undefined,
};

/** The fighter under an effect, with a few words overhead. */
export function beatOn(state: State, id: FighterId, cause: Cause, text: string): Overlay {
  const fighter = fighterById(state, id);
  const picture = pictureOf(state, fighter);
  const body = { x: picture.x, width: widthOf(picture.art) + 1 };
  const words = isHero(fighter)
    ? caption({ x: body.x, width: Math.max(body.width, text.length + 2) }, DIVIDER_ROW, text)
    : caption(spanOf(state, fighter), 0, text);
  return inRelief({
    pictures: [
      { ...picture, tint: TINTS[cause], id: `${id} struck` },
      centredIn(body, picture.y + (isHero(fighter) ? 0 : 1), EFFECT_ART[cause]),
    ],
    labels: [{ ...words, isSelected: true }],
  });
}
