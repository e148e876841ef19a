import { type Colour, counted, type Game, titleOf } from '@runelog/core';
import { keyHelp, paragraph } from '../display.ts';
import type { Save } from '../host.ts';
import { type List, type ListItem, ListScreen } from '../screens/list.ts';
import { prompt } from '../screens/prompt.ts';
import type { Lobby } from './lobby.ts';
import { openSaveMenu } from './save-menu.ts';
import { nameOf, optionsInWords, type Summary, summaryOf, timeInWords } from './summary.ts';

const LOOKS: Readonly<Record<Summary['outcome'], readonly [word: string, colour: Colour]>> = {
  playing: ['', 'white'],
  won: ['Won: ', 'green'],
  lost: ['Lost: ', 'grey'],
  damaged: ['Damaged', 'red'],
};

function inWords(game: Game, summary: Summary): Pick<ListItem, 'note' | 'detail' | 'colour'> {
  const [word, colour] = LOOKS[summary.outcome];
  if (summary.outcome === 'damaged') {
    return { note: word, detail: summary.problem, colour };
  }
  const { progress, options, steps, seed } = summary;
  const facts = [progress, optionsInWords(game, options), counted(steps, 'step'), `Seed ${seed}`];
  return {
    note: word + progress,
    detail: `${[...new Set(facts)].filter(Boolean).join('. ')}.`,
    colour,
  };
}

/** A game's saves. Only those near the selection are opened, so any number is listed at once. */
export class SavesScreen extends ListScreen {
  readonly #lobby: Lobby;
  readonly #game: Game;
  readonly #onDeleted: (save: Save) => void;
  readonly #summaries = new Map<Save, Summary>();
  readonly #rows = new Map<Save, ListItem>();
  #saves: readonly Save[];
  #sought = '';

  constructor(lobby: Lobby, game: Game, saves: readonly Save[], onDeleted: (save: Save) => void) {
    super(lobby.app, () => this.#build());
    this.#lobby = lobby;
    this.#game = game;
    this.#saves = saves;
    this.#onDeleted = onDeleted;
  }

  get tickMs(): number | undefined {
    return this.#unread().length > 0 ? 0 : undefined;
  }

  async tick(): Promise<void> {
    for (const save of this.#unread()) {
      await this.#read(save);
    }
  }

  get #shown(): readonly Save[] {
    const sought = this.#sought.toLowerCase();
    return this.#saves.filter((save) => nameOf(save).toLowerCase().includes(sought));
  }

  #unread(): Save[] {
    const { selected, pageRows } = this;
    return this.#shown
      .slice(Math.max(0, selected - pageRows), selected + pageRows)
      .filter((save) => !this.#summaries.has(save));
  }

  async #read(save: Save): Promise<Summary> {
    const summary = this.#summaries.get(save) ?? (await summaryOf(save));
    this.#summaries.set(save, summary);
    this.#rows.delete(save);
    return summary;
  }

  #build(): List {
    const lobby = this.#lobby;
    const shown = this.#shown;
    const begin = (): Promise<void> => lobby.newRun(this.#game);
    const count = this.#sought
      ? `${shown.length} of ${this.#saves.length} have "${this.#sought}" in their name.`
      : `${counted(shown.length, 'save')}, the latest first.`;
    const fresh = { label: 'New game', colour: 'yellow', detail: this.#game.tagline } as const;
    return {
      title: titleOf(this.#game),
      style: 'sheet',
      backdrop: {},
      text: [paragraph(shown.length > 0 || this.#sought ? count : 'No saves yet.', 'grey')],
      items: [{ ...fresh, choose: begin }, ...shown.map((save) => this.#rowOf(save))],
      buttons: [
        { key: 'n', label: 'New', act: begin },
        ...(this.#saves.length > 1 ? [{ key: '/', label: 'Find', act: () => this.#find() }] : []),
        { key: 'escape', label: 'Back', act: () => this.#goBack() },
      ],
      keys: keyHelp(
        ['Up/Down', 'select'],
        ['Enter', this.selected > 0 ? 'resume, watch or delete' : 'choose'],
      ),
    };
  }

  #rowOf(save: Save): ListItem {
    const summary = this.#summaries.get(save);
    const row = this.#rows.get(save) ?? {
      label: nameOf(save),
      value: timeInWords(save.lastPlayed),
      ...(summary ? inWords(this.#game, summary) : { note: '', detail: ' ' }),
      choose: async () =>
        openSaveMenu(this.#lobby, save, await this.#read(save), () => this.#forget(save)),
    };
    this.#rows.set(save, row);
    return row;
  }

  #forget(save: Save): void {
    this.#saves = this.#saves.filter((other) => other !== save);
    this.#onDeleted(save);
    this.news = [paragraph(`${nameOf(save)} is deleted.`, 'yellow')];
  }

  #goBack(): void {
    if (this.#sought === '') {
      this.#lobby.app.close(this);
    }
    this.#sought = '';
  }

  #find(): void {
    const find = (text: string): void => {
      this.#sought = text;
      this.selected = 1;
    };
    prompt(this.#lobby.app, 'Part of a name, or nothing for all', find, '');
  }
}
