import { distance, neighbours } from '../../shared/grid.ts';
import { type HintRule, hintsFrom } from '../../shared/hints.ts';
import { MAPS } from '../content/maps.ts';
import { carried, currentMap, enemiesOn, groundAt, kindsIn, pileAt } from '../queries.ts';
import { GROUND, type State } from '../state.ts';
import { threatsTo } from './tactics.ts';

const HINTS: readonly HintRule<State>[] = [
  {
    id: 'start',
    text: 'Move your hero (@) by arrows, number pad or click. Walk onto the sword.',
    applies: (state) => state.turn === 1,
  },
  {
    id: 'take',
    text: 'Press {take} to take what lies underfoot. {here} lists all that you can do where you stand.',
    applies: (state) => kindsIn(pileAt(state, state.player)).length > 0,
  },
  {
    id: 'hurt',
    text: 'HP does not come back by itself. Stand in a puddle (~) and press {rest}. No enemy can enter a floor (_).',
    applies: (state) =>
      state.player.hp * 3 <= state.player.maxHp * 2 && threatsTo(state, state.player).length === 0,
  },
  {
    id: 'goal',
    text: 'The gate (=) in the east needs an Old Key (-). The undead (t) sometimes drop one.',
    applies: (state) => state.player.map === 'village' && carried(state, 'broadsword') > 0,
  },
  {
    id: 'fight',
    text: 'Walk into an enemy to attack it; {move-northwest}{move-northeast}{move-southwest}{move-southeast} are the diagonals. {fight} stalks the nearest one and strikes it.',
    applies: (state) => enemiesOn(state).some((enemy) => distance(enemy, state.player) <= 3),
  },
  {
    id: 'void',
    text: 'The Void (+) kills whoever steps in, enemies too.',
    applies: (state) =>
      neighbours(state.player).some((cell) => groundAt(currentMap(state), cell) === GROUND.void),
  },
  {
    id: 'runes',
    text: 'Runes can be spent only once they are in your wallet: press {bank}.',
    applies: (state) => carried(state, 'runes') > 0 && threatsTo(state, state.player).length > 0,
  },
  {
    id: 'key',
    text: 'Press {gate} to travel to the gate. Walk into it once to unlock it, and again to pass.',
    applies: (state) => carried(state, 'key') > 0,
  },
  {
    id: 'travel',
    text: '{travel} travels to an item, a gate or a shelter, around the Void, and stops for danger.',
    applies: (state) => state.turn > 12,
  },
  {
    id: 'soldiers',
    text: 'A Hollow Soldier (&) takes two blows and hits for 50. {focus} makes your sword surer for five turns.',
    applies: (state) => state.player.map === 'burialGround',
  },
  {
    id: 'woods',
    text: 'Forest enemies hunt you for good, and wolves (r) bite for 45 in the sun. The traveller in the house sells Healing Vials.',
    applies: (state) => MAPS[state.player.map].isForest === true,
  },
  {
    id: 'boss',
    text: 'Take the hammer (P) and fight from the doorway. Step back inside to heal with {vial}.',
    applies: (state) => state.player.map === 'bossRoom' && !state.bossFell,
  },
  {
    id: 'retire',
    text: 'Press {retire} to retire and win, now or once you have gathered your prize.',
    applies: (state) => state.bossFell !== undefined,
  },
];

export const hints = hintsFrom(HINTS);
