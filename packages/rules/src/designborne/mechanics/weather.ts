import { type ByWeather, ENEMIES, WEATHER_TURNS } from '../content/enemies.ts';
import { MAPS } from '../content/maps.ts';
import type { Step } from '../events.ts';
import { enemiesOn } from '../queries.ts';
import type { State, Weather } from '../state.ts';

/** The weather while the boss lives. */
export function weatherOnTurn(turn: number): Weather {
  return Math.floor((turn - 1) / WEATHER_TURNS) % 2 === 0 ? 'sunny' : 'rainy';
}

/** How many turns, this one included, the present weather has left. */
export function weatherTurnsLeft(state: State): number {
  return WEATHER_TURNS - ((state.turn - 1) % WEATHER_TURNS);
}

/** A figure as it stands on the player's map. It is looked up each time, so it never compounds. */
export function inWeather(state: State, figure: ByWeather | undefined): number {
  const weather = MAPS[state.player.map].isForest ? state.weather : 'calm';
  return figure ? (figure[weather] ?? figure.calm) : 0;
}

export function passWeather(step: Step): void {
  for (const { id, kind, hp, maxHp } of enemiesOn(step.state)) {
    const amount = Math.min(inWeather(step.state, ENEMIES[kind].healing), maxHp - hp);
    if (amount > 0) {
      step.emit({ type: 'healed', target: id, amount, cause: 'rain' });
    }
  }
  const weather = weatherOnTurn(step.state.turn + 1);
  if (!step.state.bossFell && weather !== step.state.weather) {
    step.emit({ type: 'weatherChanged', weather });
  }
}
