// The parts of the game contract that a step's own result does not show.
import {
  type Command,
  checkScene,
  copyState,
  formatCommand,
  type Game,
  type GameEvent,
  messageOf,
  type Observer,
  Playback,
  withoutFolders,
} from '@runelog/core';

function attempted(member: string, work: () => string | undefined): string | undefined {
  try {
    return work();
  } catch (error) {
    return `${member} throws: ${withoutFolders(messageOf(error))}`;
  }
}

export function breachInLegal(game: Game, state: unknown): string | undefined {
  return attempted('legal or outcome', () => {
    const isPlaying = game.outcome(state) === 'playing';
    if (isPlaying === game.legal(state).length > 0) {
      return undefined;
    }
    return isPlaying
      ? 'legal is empty while the game is on'
      : 'legal is not empty once the game is over';
  });
}

export function breachInView(game: Game, state: unknown): string | undefined {
  return (
    attempted('view', () => void (game.view && checkScene(game.view(state)))) ??
    attempted('describe', () => void game.describe?.(state, 'full'))
  );
}

export function breachInJson(state: unknown): string | undefined {
  try {
    copyState(state);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** What is wrong with a state, or with how the game lists and draws it. */
export function breachInState(game: Game, state: unknown): string | undefined {
  return breachInJson(state) ?? breachInLegal(game, state) ?? breachInView(game, state);
}

/** `state` is the world just before the event. */
export function breachInNarration(
  game: Game,
  event: GameEvent,
  state: unknown,
): string | undefined {
  return attempted(`narrate of "${event.type}"`, () => {
    const told = game.narrate ? game.narrate(event, state) : event.type;
    const text = typeof told === 'object' ? told?.text : told;
    return typeof text === 'string' && text !== ''
      ? undefined
      : `narrate has no words for "${event.type}"`;
  });
}

export function breachInRefusal(
  game: Game,
  state: unknown,
  command: Command | string,
): string | undefined {
  const text = typeof command === 'string' ? command : formatCommand(command);
  const [verb] = text.split(' ');
  return attempted('legal', () =>
    game.legal(state).some((legal) => formatCommand(legal) === text)
      ? `legal lists a "${verb}" that is refused`
      : undefined,
  );
}

/** Checks the words of a log's last step and the world that it ends in, where a find shows. */
export function breachAtEnd({ log, game, n, state }: Playback): string | undefined {
  let breach: string | undefined;
  const last = Playback.near(log, game, n - 1).advanceTo(n - 1);
  const observe: Observer = (event, before) => {
    breach ??= breachInNarration(game, event, before);
  };
  last.advanceTo(n, observe);
  return breach ?? breachInState(game, state);
}
