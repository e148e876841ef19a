import { counted, titleOf } from '@runelog/core';
import { type Paragraph, paragraph } from '../display.ts';
import { PageScreen } from '../screens/page.ts';
import { fitted } from '../text-layout.ts';
import { BestsTally, bestsOf, type League } from './bests.ts';
import type { Lobby } from './lobby.ts';
import { nameOf, timeInWords } from './summary.ts';

function leagueLines({ game, options, finished, won, holders }: League): Paragraph[] {
  const rows = bestsOf(game).flatMap((best): Paragraph[] => {
    const holder = holders.get(best);
    if (!holder) {
      return [];
    }
    const { value, save } = holder;
    return [
      [
        { text: `  ${fitted(best.label, 26)}` },
        { text: `${value}  `.padStart(9), colour: 'white' },
        { text: fitted(nameOf(save), 23), colour: 'cyan' },
        { text: ` ${timeInWords(save.lastPlayed)}`, colour: 'grey' },
      ],
    ];
  });
  const heading: Paragraph = [
    { text: [titleOf(game), options].filter(Boolean).join(': '), colour: 'yellow' },
    { text: `  ${won} won of ${finished}`, colour: 'grey' },
  ];
  return [heading, ...rows, []];
}

function statusOf(tally: BestsTally): string {
  if (!tally.isComplete) {
    return `Reading the logs: ${tally.unread} to go.`;
  }
  const source =
    tally.leagues.length > 0
      ? 'These come from the logs of your finished games.'
      : 'Finish a game, won or lost, and its figures will be here.';
  return tally.damaged > 0
    ? `${source} ${counted(tally.damaged, 'save')} could not be read.`
    : source;
}

export class BestsScreen extends PageScreen {
  readonly #tally: BestsTally;

  constructor({ app, host }: Lobby) {
    super(app, 'Personal bests', [], 'top');
    this.#tally = new BestsTally(host, host.games);
  }

  get tickMs(): number | undefined {
    return this.#tally.isComplete ? undefined : 0;
  }

  async tick(): Promise<void> {
    await this.#tally.readMore();
    const lines = this.#tally.leagues.flatMap(leagueLines);
    this.show([[], ...lines, paragraph(statusOf(this.#tally), 'grey')]);
  }
}
