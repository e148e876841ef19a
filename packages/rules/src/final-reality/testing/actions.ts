import { formatCommand } from '@runelog/core';
import { finalReality } from '../game.ts';
import { started } from './runs.ts';

const { controls, bots } = finalReality;
const MOST_ACTIONS = 2000;

/** The action that brings the selection nearer to the command, or plays it. */
function actionToward(command, state, selection) {
  const [verb, spell] = command;
  if (verb === 'equip' && !selection.arms) {
    return 'equipment';
  }
  if (verb !== 'equip' && selection.spell !== (verb === 'cast' ? spell : undefined)) {
    return 'magic';
  }
  const offered = controls.actions.confirm.intent(state, selection).command;
  return formatCommand(offered) === formatCommand(command) ? 'confirm' : 'right';
}

/** The names of the actions by which a person would play as the hero bot does. */
export function actionsToWin(seed) {
  const run = started(seed);
  const choose = bots.hero();
  const names = [];
  let selection = controls.select(run.state, undefined);
  while (finalReality.outcome(run.state) === 'playing' && names.length < MOST_ACTIONS) {
    const name = actionToward(choose(run.state), run.state, selection);
    const intent = controls.actions[name].intent(run.state, selection);
    if (intent.kind === 'command') {
      run.play(intent.command);
    }
    selection = intent.selection ?? controls.select(run.state, selection);
    names.push(name);
  }
  return names;
}
