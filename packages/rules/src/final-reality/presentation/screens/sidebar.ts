import { capitalised, type Panel, type Row } from '@runelog/core';
import { gauge } from '../../../shared/gauge.ts';
import { CLASSES } from '../../content/classes.ts';
import { ENEMIES } from '../../content/enemies.ts';
import { armsName, nameOf } from '../../content/names.ts';
import { type Infliction, SPELLS } from '../../content/spells.ts';
import { armsOf, wielded } from '../../mechanics/equipment.ts';
import { fighterById, isHero } from '../../queries.ts';
import type { Fighter, Hero, SpellId, State } from '../../state.ts';
import { scoreOf } from '../../stats.ts';
import { type ComingTurn, comingTurns, tryingOn } from '../forecast.ts';
import { ENEMY_ICON, HERO_ICON, POINTERS, STATUS_LOOKS, TYPE_GLYPHS } from '../looks.ts';
import { type Selection, targetIn } from '../selection.ts';

const QUEUE_ROWS = 8;
/** More turns than can pass while the heaviest weapon waits. */
const FORECAST_TURNS = 40;

const figure = (label: string, value: number): Row => ({ label, value: `${value}` });

function turnRow(state: State, { fighter, wait, isLost }: ComingTurn): Row {
  return {
    icon: isHero(fighter) ? HERO_ICON : ENEMY_ICON,
    label: nameOf(state, fighter),
    value: isLost ? 'skip' : `+${wait}`,
    colour: isHero(fighter) ? 'text' : 'red',
  };
}

/** However far off the actor's next turn is, it is shown, and marked. */
function queuePanel(state: State, actor: Fighter | undefined): Panel {
  const turns = comingTurns(state, actor, FORECAST_TURNS);
  const landing = turns.findIndex(({ fighter }) => fighter.id === actor?.id);
  const rows = turns.map((turn, index): Row => {
    const row = turnRow(state, turn);
    return index === landing ? { ...row, icon: POINTERS.right, colour: 'yellow' } : row;
  });
  const shown = rows.slice(0, QUEUE_ROWS);
  if (landing >= QUEUE_ROWS) {
    const gap: Row = { label: `  ${landing - QUEUE_ROWS + 2} more turns`, colour: 'grey' };
    shown.splice(-2, 2, gap, ...rows.slice(landing, landing + 1));
  }
  const battle =
    state.battles > 1 ? `Turns, battle ${state.battlesWon + 1}/${state.battles}` : 'Turns';
  const now = actor && turnRow(state, { fighter: actor, wait: 0, isLost: false });
  return {
    title: battle,
    rows: now ? [{ ...now, value: 'now', colour: 'white' }, ...shown] : shown,
  };
}

function weaponPanel(hero: Hero): Panel {
  const { attack, weight, magic } = wielded(hero);
  const spells = magic ? [figure('Magic', magic)] : [];
  return {
    title: armsName(armsOf(hero)),
    rows: [figure('Attack', attack), figure('Weight', weight), ...spells],
  };
}

function inflictionRow({ status, percent = 100 }: Infliction): Row {
  return { label: capitalised(status), value: `${percent}%`, colour: STATUS_LOOKS[status].colour };
}

function spellPanel(hero: Hero, spell: SpellId): Panel {
  const { mana, strikes, healsPercent, inflicts } = SPELLS[spell];
  const rows = [figure('Mana', mana)];
  if (strikes) {
    rows.push(figure('Damage', wielded(hero).magic ?? 0));
  }
  if (healsPercent) {
    rows.push({ label: 'Heals', value: `${healsPercent}%` });
  }
  return { title: capitalised(spell), rows: inflicts ? [...rows, inflictionRow(inflicts)] : rows };
}

function fighterPanel(state: State, fighter: Fighter): Panel {
  const rows = [
    gauge('HP', fighter.hp, fighter.maxHp, 'green'),
    figure('Defence', fighter.defence),
  ];
  if (!isHero(fighter)) {
    const { inflicts } = ENEMIES[fighter.kind];
    rows.push(figure('Attack', fighter.attack), figure('Weight', fighter.weight));
    if (inflicts) {
      rows.push(inflictionRow(inflicts));
    }
  } else if (fighter.maxMana > 0) {
    rows.push(gauge('Mana', fighter.mana, fighter.maxMana, 'blue'));
  }
  return { title: nameOf(state, fighter), rows };
}

/** What the turn will be played with. */
function meansPanel(state: State, actor: Fighter, selection: Selection | undefined): Panel {
  if (!isHero(actor)) {
    return fighterPanel(state, actor);
  }
  return selection?.spell && !selection.arms
    ? spellPanel(actor, selection.spell)
    : weaponPanel(actor);
}

function skillsPanel(hero: Hero): Panel {
  const { equips, spells } = CLASSES[hero.class];
  const weapons = equips.map(
    (type): Row => ({
      icon: { glyph: TYPE_GLYPHS[type], colour: 'grey' },
      label: capitalised(type),
    }),
  );
  const magic = spells.map(
    (spell): Row => ({
      icon: { glyph: '*', colour: 'cyan' },
      label: capitalised(spell),
      value: `${SPELLS[spell].mana} MP`,
    }),
  );
  return { title: 'Can use', rows: [...weapons, ...magic] };
}

function questPanel(state: State): Panel {
  const won = { label: 'Battles won', value: `${state.battlesWon}/${state.battles}` };
  return {
    title: state.battles > 1 ? 'Gauntlet' : 'One battle',
    rows: [won, figure('Score', scoreOf(state))],
  };
}

export function sidebar(state: State, selection: Selection | undefined): Panel[] {
  const hero = selection && tryingOn(state, selection);
  if (state.phase !== 'fighting') {
    const details = hero ? [fighterPanel(state, hero), skillsPanel(hero), weaponPanel(hero)] : [];
    return [...details, questPanel(state)];
  }
  const actor = hero ?? (state.active && fighterById(state, state.active));
  const target = selection && targetIn(state, selection);
  return [
    queuePanel(state, actor),
    ...(actor ? [meansPanel(state, actor, selection)] : []),
    ...(target ? [fighterPanel(state, target)] : []),
  ];
}
