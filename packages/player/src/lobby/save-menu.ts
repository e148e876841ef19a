import { paragraph } from '../display.ts';
import type { Save } from '../host.ts';
import type { ListItem } from '../screens/list.ts';
import { ask, openMenu } from '../screens/menu.ts';
import { reportBug } from './bug-report.ts';
import { downloading } from './downloading.ts';
import type { Lobby } from './lobby.ts';
import { nameOf, type Summary, timeInWords, withSave } from './summary.ts';

const LOOK = { style: 'banner', backdrop: {} } as const;

/** What can be done with one save. */
export function openSaveMenu(
  lobby: Lobby,
  save: Save,
  summary: Summary,
  onDeleted: () => void,
): void {
  const { app } = lobby;
  const isDamaged = summary.outcome === 'damaged';
  const watch = async (): Promise<void> => {
    const log = await save.open();
    await lobby.watch(log, save.game, () => log.close());
  };
  const report = (): Promise<void> => withSave(save, (log) => reportBug(lobby, log, save.game));
  const question = `Delete ${nameOf(save)}, last played ${timeInWords(save.lastPlayed)}? Its log, and any personal best that it holds, will be gone for good.`;
  const confirmDelete = (): void => ask(app, question, () => save.delete().then(onDeleted), LOOK);
  const resume = summary.outcome === 'playing' ? 'Resume' : 'See how it ended';
  const uses: ListItem[] = [
    { key: 'r', label: resume, choose: () => lobby.resume(save) },
    { key: 'w', label: 'Watch', choose: watch },
  ];
  openMenu(app, {
    ...LOOK,
    title: nameOf(save),
    text: isDamaged
      ? [paragraph(summary.problem, 'red')]
      : [paragraph(summary.progress, 'white'), paragraph(save.place, 'grey')],
    items: [
      ...(isDamaged ? [{ key: 'b', label: 'Back' }] : uses),
      ...downloading(lobby, (work) => withSave(save, work)),
      { key: '!', label: 'Report a bug', choose: report },
      { key: 'd', label: 'Delete', choose: confirmDelete },
    ],
  });
}
