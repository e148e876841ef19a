// The status line, and the plaques on the room's top wall.
import { capitalised, type Label } from '@runelog/core';
import { gauge } from '../../shared/gauge.ts';
import { isBadlyHurt } from '../../shared/presentation/nearby.ts';
import { ABILITIES } from '../content/abilities.ts';
import { TUTORIAL_FLOOR } from '../content/floors.ts';
import { FOES } from '../content/foes.ts';
import { skillsOf } from '../queries.ts';
import { SKILL_BUTTONS } from '../state/knight.ts';
import type { State } from '../state.ts';
import { BOARD_WIDTH, ROOM_TOP } from './layout.ts';
import { slotInWords, taskOf } from './wording.ts';

const SLOTS_AT = 33;
const SKILLS_AT = 57;
const ENTRY_WIDTH = 8;
const BOSS_BAR_WIDTH = 44;

function vitals({ knight, gold, floor }: State): Label[] {
  const { hp, maxHp, mp, maxMp } = knight;
  return [
    { x: 0, y: 0, width: BOARD_WIDTH, label: '' },
    { x: 0, y: 0, width: 12, ...gauge('HP', hp, maxHp, isBadlyHurt(knight) ? 'red' : 'green') },
    { x: 13, y: 0, width: 8, ...gauge('MP', mp, maxMp, 'blue'), value: `${mp}` },
    { x: 22, y: 0, width: 6, label: `$${gold}`, colour: 'yellow' },
    { x: 28, y: 0, width: 4, label: floor === TUTORIAL_FLOOR ? '' : `F${floor}`, colour: 'white' },
  ];
}

function slots(state: State): Label[] {
  return state.slots.map((item, index) => ({
    x: SLOTS_AT + index * ENTRY_WIDTH,
    y: 0,
    width: ENTRY_WIDTH,
    label: `{slot${index + 1}} ${slotInWords(item)}`,
    colour: item === 'empty' ? 'shadow' : 'pink',
  }));
}

/** A skill is in brackets, and grey, while there is too little MP for it. */
function skills(state: State): Label[] {
  return skillsOf(state).map((skill, index) => {
    const name = capitalised(skill.replace('ball', ''));
    const isPaidFor = state.knight.mp >= ABILITIES[skill].cost;
    return {
      x: SKILLS_AT + index * ENTRY_WIDTH,
      y: 0,
      width: ENTRY_WIDTH,
      label: `{${SKILL_BUTTONS[index]}}${isPaidFor ? ` ${name}` : `(${name})`}`,
      colour: isPaidFor ? 'cyan' : 'shadow',
    };
  });
}

function plaques(state: State): Label[] {
  const { room, foes } = state;
  const boss = foes.find(({ kind }) => FOES[kind].isBoss);
  if (boss) {
    const using = boss.ability ? `: ${capitalised(boss.ability)}` : '';
    const bar = gauge(` ${FOES[boss.kind].name}${using}`, boss.hp, boss.maxHp, 'red');
    return [{ x: (BOARD_WIDTH - BOSS_BAR_WIDTH) / 2, y: ROOM_TOP, width: BOSS_BAR_WIDTH, ...bar }];
  }
  const [name, task] = [` ${room.name} `, ` ${taskOf(state)} `];
  const colour = room.isOpen ? 'green' : 'orange';
  return [
    { x: 2, y: ROOM_TOP, width: name.length, label: name },
    { x: BOARD_WIDTH - 2 - task.length, y: ROOM_TOP, width: task.length, label: task, colour },
  ];
}

export function statusLabels(state: State): Label[] {
  return [...vitals(state), ...slots(state), ...skills(state), ...plaques(state)];
}
