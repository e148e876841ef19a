import { titleOf } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { type Paragraph, paragraph } from '../display.ts';
import type { Host, Save } from '../host.ts';
import { type OpenRun, Session } from '../session.ts';
import { type MenuItem, MenuScreen } from './menu.ts';
import { PlayScreen } from './play.ts';

const LOGO = [
  '█▀▀▄ █  █ █▄ █ █▀▀▀ █    ▄▀▀▄ ▄▀▀▀',
  '█▄▄▀ █  █ █ ▀█ █▀▀  █    █  █ █ ▀█',
  '█  █ ▀▄▄▀ █  █ █▄▄▄ █▄▄▄ ▀▄▄▀ ▀▄▄█',
];

const MASTHEAD: readonly Paragraph[] = [
  ...LOGO.map((line) => paragraph(line, 'yellow')),
  [],
  paragraph('Every step is written down.', 'grey'),
];

export function saveInWords({ game, summary }: Save): string {
  return `${titleOf(game)}: ${summary}`;
}

export function openRun(app: App, host: Host, run: OpenRun): void {
  const leave = (): Promise<void> => {
    run.close();
    return openTitle(app, host);
  };
  app.closeAll();
  new PlayScreen(app, host, new Session(run), leave).open();
}

export async function openTitle(app: App, host: Host): Promise<void> {
  const saves = await host.saves();
  const start = (open: () => Promise<OpenRun>) => async (): Promise<void> =>
    openRun(app, host, await open());
  const items: MenuItem[] = [
    ...saves.map((save, index) => ({
      key: 'cdefghi'[index],
      label: `Continue ${saveInWords(save)}`,
      detail: `Last played ${save.lastPlayed.toLocaleString()}.`,
      choose: start(save.resume),
    })),
    ...host.games.map((game, index) => ({
      key: index === 0 ? 'n' : undefined,
      label: `New game of ${titleOf(game)}`,
      detail: game.tagline,
      choose: start(() => host.newRun(game)),
    })),
    { key: 'q', label: 'Quit', choose: () => app.closeAll() },
  ];
  // The menu is held, not stacked, so that it is still there after a save fails to open.
  const menu = new MenuScreen(app, { title: 'Play', style: 'banner', colour: 'sand', items });
  const title: Screen = {
    display: () => {
      const display = menu.display({ masthead: MASTHEAD, keys: [] });
      return { ...display, keys: display.keys.filter(({ key }) => key !== 'Esc') };
    },
    press: (key) => menu.press(key),
  };
  app.closeAll();
  app.open(title);
}
