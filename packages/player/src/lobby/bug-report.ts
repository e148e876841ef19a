import { type Game, type Log, messageOf } from '@runelog/core';
import { type Paragraph, paragraph } from '../display.ts';
import { PageScreen } from '../screens/page.ts';
import type { Lobby } from './lobby.ts';
import { latestSave, withSave } from './summary.ts';

function trackerOf({ host }: Lobby): string | undefined {
  return host.settings.current.tracker || host.tracker;
}

/** Says what came of it. Nothing tells whether a browser did appear, so the address is given. */
export function visit({ host }: Lobby, url: string): Promise<string> {
  return host.openLink(url).then(
    () => `Your browser was asked to open ${url}`,
    (error) => `No browser could be opened (${messageOf(error)}). Go to ${url}`,
  );
}

function show({ app }: Lobby, lines: Paragraph[]): void {
  app.open(new PageScreen(app, 'Bug report', lines, 'top'));
}

/** Writes the report and opens the tracker or, while there is none, the report itself. */
export async function reportBug(lobby: Lobby, log: Log, game: Game): Promise<void> {
  const { place, text, notices = [] } = await lobby.host.report(log, game);
  const tracker = trackerOf(lobby);
  const written = [
    paragraph(
      'The report holds your notes and the log of this run, and nothing personal:',
      'green',
    ),
    paragraph(place, 'white'),
    ...notices.map((notice) => paragraph(notice, 'yellow')),
    [],
  ];
  const rest = tracker
    ? [paragraph(await visit(lobby, tracker), 'yellow'), paragraph('Attach what is there.')]
    : [
        paragraph('No bug tracker is named in Settings, so here is the report itself.', 'yellow'),
        [],
        ...text.split('\n').map((line) => paragraph(line)),
      ];
  show(lobby, [...written, ...rest]);
}

/** Away from any game, the report is of the run that was played last. */
export async function reportLatest(lobby: Lobby): Promise<void> {
  const save = await latestSave(lobby.host);
  if (save) {
    return withSave(save, (log) => reportBug(lobby, log, save.game));
  }
  const tracker = trackerOf(lobby);
  show(lobby, [
    paragraph('A report is made from the log of a run, and there is no save yet.'),
    paragraph(tracker ? await visit(lobby, tracker) : 'No bug tracker is named in Settings.'),
  ]);
}
