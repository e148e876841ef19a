// What a game with no view or controls of its own is played with.
import {
  type Banner,
  type Controls,
  checkScene,
  formatCommand,
  type Game,
  isObject,
  type Menu,
  messageOf,
  play,
  type Row,
  type Scene,
  type TableRow,
  titleOf,
} from '@runelog/core';

function legalMenu(game: Game, state: unknown): Menu {
  return {
    kind: 'menu',
    title: 'Commands',
    choices: game
      .legal(state)
      .map((command) => ({ label: formatCommand(command), intent: play(command) })),
    reopen: (next) => legalMenu(game, next),
  };
}

export function controlsOf(game: Game): Controls {
  return (
    game.controls ?? {
      actions: {
        choose: {
          keys: game.clock ? ['enter'] : ['enter', 'space'],
          label: 'Choose a command',
          caption: () => 'commands',
          intent: (state) => legalMenu(game, state),
        },
      },
    }
  );
}

function rowsOf(state: unknown): Row[] {
  return Object.entries(isObject(state) ? state : { state }).map(([label, value]) => ({
    label,
    value: JSON.stringify(value),
  }));
}

function endingOf(game: Game, state: unknown): Banner | undefined {
  const outcome = game.outcome(state);
  if (outcome === 'playing') {
    return undefined;
  }
  const rows = game.stats ? rowsOf(game.stats(state)) : [];
  return outcome === 'won'
    ? { title: 'YOU WON', colour: 'yellow', text: [], rows }
    : { title: 'YOU LOST', colour: 'red', text: [], rows };
}

/** The game's own view, or the state's members where it has none or its view throws. */
export function sceneOf(game: Game, state: unknown, selection?: unknown): Scene {
  let title = titleOf(game);
  try {
    const scene = game.view && checkScene(game.view(state, selection));
    if (scene) {
      return { ...scene, ending: scene.ending ?? endingOf(game, state) };
    }
  } catch (error) {
    title = `The view failed: ${messageOf(error)}`;
  }
  return { panels: [{ title, rows: rowsOf(state) }], ending: endingOf(game, state) };
}

export function rowInWords({ label, value }: Row): string {
  return value ? `${label}: ${value}` : label;
}

export function tableInWords([head, ...rows]: readonly TableRow[] = []): string {
  const inWords = ({ cells: [name, ...values] }: TableRow): string =>
    `${name}: ${values.map((value, index) => `${value} (${head?.cells[index + 1]})`).join(', ')}.`;
  return rows.map(inWords).join(' ');
}

export function describe(game: Game, state: unknown, detail: 'brief' | 'full'): string[] {
  return (
    game.describe?.(state, detail) ??
    sceneOf(game, state).panels.map(({ rows }) => `${rows.map(rowInWords).join(', ')}.`)
  );
}
