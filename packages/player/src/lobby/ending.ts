import type { Screen } from '../app.ts';
import {
  type Button,
  buttonFor,
  type Display,
  keyHelp,
  type Paragraph,
  paragraph,
  type Spot,
} from '../display.ts';
import { isAccept, type Key } from '../keys.ts';
import { bannerDialog } from '../screens/banner.ts';
import type { Session } from '../session.ts';
import { BestsTally, beats, bestsOf, entryFor } from './bests.ts';
import type { Lobby } from './lobby.ts';
import { standingOf } from './summary.ts';

/** Capitals, since the small letter that ended the game may still be held down. */
export function endingButtons(lobby: Lobby, { game, run }: Session): Button[] {
  const { transfers } = lobby.host;
  const last: Button = transfers
    ? { key: 'L', label: 'Download the log', act: () => transfers.download(run.log) }
    : { key: 'q', label: 'Exit', act: () => lobby.app.closeAll() };
  return [
    { key: 'A', label: 'New game', act: () => lobby.newRun(game, run.name) },
    { key: 'W', label: 'Watch', act: () => lobby.watch(run.log, game) },
    { key: 'S', label: 'Start screen', act: () => lobby.start() },
    last,
  ];
}

/** How the game ended, and which personal bests that beat, once the other saves are read. */
export class EndingScreen implements Screen {
  readonly #lobby: Lobby;
  readonly #session: Session;
  readonly #tally: BestsTally;
  #bests: Paragraph[] = [];

  constructor(lobby: Lobby, session: Session) {
    this.#lobby = lobby;
    this.#session = session;
    this.#tally = new BestsTally(lobby.host, [session.game], session.run.id);
  }

  get tickMs(): number | undefined {
    return this.#tally.isComplete ? undefined : 0;
  }

  async tick(): Promise<void> {
    await this.#tally.readMore();
    if (this.#tally.isComplete && this.#tally.leagues.length > 0) {
      this.#bests = this.#beatenBests();
    }
  }

  display(below: Display): Display {
    const { scene, run } = this.#session;
    const dialog = scene.ending && bannerDialog(scene.ending);
    const title = [run.name, dialog?.title].filter(Boolean).join(': ');
    return {
      ...below,
      dialog: dialog && { ...dialog, title, footer: this.#bests },
      buttons: endingButtons(this.#lobby, this.#session),
      keys: keyHelp(['Enter', 'look around']),
    };
  }

  press(key: Key): void | Promise<void> {
    if (isAccept(key) || key === 'escape') {
      this.#lobby.app.close(this);
    }
    return buttonFor(endingButtons(this.#lobby, this.#session), key)?.act();
  }

  click(spot: Spot): void {
    if (spot.kind === 'dialog') {
      this.#lobby.app.close(this);
    }
  }

  #beatenBests(): Paragraph[] {
    const { game, run } = this.#session;
    const standing = standingOf(run.log, game);
    const holders = this.#tally.leagueOf(game, standing)?.holders;
    return bestsOf(game).flatMap((best) => {
      const [value, old] = [entryFor(best, standing), holders?.get(best)?.value];
      return value !== undefined && old !== undefined && beats(best, value, old)
        ? [paragraph(`A personal best! ${best.label}: ${value} (was ${old})`, 'yellow')]
        : [];
    });
  }
}
