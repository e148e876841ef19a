import { counted } from '@runelog/core';
import { bearing, type Direction, toward } from '../../shared/grid.ts';
import { enemiesInWords, surroundingsInWords } from '../../shared/presentation/nearby.ts';
import { ENEMIES } from '../content/enemies.ts';
import { MAPS } from '../content/maps.ts';
import { weatherTurnsLeft } from '../mechanics/weather.ts';
import { currentMap, gateAt, groundAt, isTravellerAt, kindsIn, pileAt } from '../queries.ts';
import { type Enemy, GROUND, type State } from '../state.ts';
import { landmarks } from './landmarks.ts';
import { GROUND_LOOKS } from './looks.ts';
import { nearbyEnemies } from './view.ts';
import { gateInWords, pileInWords } from './wording.ts';

function status(state: State): string {
  const { hp, maxHp, stamina, maxStamina, runes, focus, map } = state.player;
  const lasting =
    state.weather === 'calm' ? '' : ` for ${counted(weatherTurnsLeft(state), 'turn')}`;
  const focused = focus
    ? ` Focus +${focus.bonusPercent}% for ${counted(focus.turnsLeft, 'turn')}.`
    : '';
  return `Turn ${state.turn}, ${MAPS[map].name}, ${state.weather}${lasting}. HP ${hp} of ${maxHp}, stamina ${stamina} of ${maxStamina}, ${runes} runes.${focused}`;
}

function featureToward(state: State, direction: Direction | 'here'): string {
  const map = currentMap(state);
  const cell = toward(state.player, direction);
  const gate = gateAt(map, cell);
  const pile = pileAt(state, cell);
  const ground = groundAt(map, cell);
  const name = gate ? gateInWords(gate) : GROUND_LOOKS[ground].name;
  if (isTravellerAt(state, cell)) {
    return 'the traveller';
  }
  if (kindsIn(pile).length > 0) {
    return `${name} with ${pileInWords(pile)}`;
  }
  return ground === GROUND.void ? `${name} (deadly)` : name;
}

function surroundings(state: State): string {
  const underfoot = GROUND_LOOKS[groundAt(currentMap(state), state.player)].name;
  return surroundingsInWords(underfoot, (direction) => featureToward(state, direction));
}

function enemyLine(state: State, enemy: Enemy): string {
  const hunting = enemy.following ? ', hunting you' : '';
  return `${ENEMIES[enemy.kind].name} ${bearing(state.player, enemy)} (${enemy.hp} HP${hunting})`;
}

export function describe(state: State, detail: 'brief' | 'full'): string[] {
  const enemies = nearbyEnemies(state).map((enemy) => enemyLine(state, enemy));
  const lines = [status(state), surroundings(state), ...enemiesInWords(enemies, detail)];
  if (detail === 'brief') {
    return lines;
  }
  return [
    ...lines,
    `You carry ${pileInWords(state.player.inventory) || 'nothing'}.`,
    ...landmarks(state).map((place) => `${place.name}: ${bearing(state.player, place)}.`),
  ];
}
