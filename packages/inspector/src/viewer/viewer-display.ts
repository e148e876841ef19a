import { fieldOf, type Message, type Scene, titleOf } from '@runelog/core';
import {
  type Display,
  FEWEST_PANE_ROWS,
  keyHelp,
  type Mark,
  marked,
  type Paragraph,
  type Size,
  spansOf,
  type TimelineMark,
  watchedScene,
  withOverlay,
} from '@runelog/player';
import { changesPane, commandPane } from './panes.ts';
import type { Playhead } from './playhead.ts';
import type { Transport } from './transport.ts';

/** The timeline's and the key bar's. */
const BAR_ROWS = 3;
const KEY_BAR = keyHelp(
  ['?', 'help'],
  ['q', 'quit'],
  ['Space', 'play'],
  ['Left/Right', 'command'],
  ['Up/Down', 'event'],
  ['p', 'play on'],
  ['w', 'why'],
);

/** The game's own view at the playhead, and the cells that have just been struck. */
export function pictureAt({ timeline, state, event, messages }: Playhead): {
  scene: Scene;
  marks: Mark[];
} {
  const beat = event === undefined ? undefined : messages[0]?.beat;
  const struck = messages.flatMap(({ at }) => at ?? []);
  return {
    scene: withOverlay(watchedScene(timeline.game, state), beat),
    marks: marked(struck, 'hit'),
  };
}

/** What the viewer shows of the place that it is at. */
export class ViewerDisplay {
  readonly shows = { routine: false, panes: true };
  readonly #playhead: Playhead;
  readonly #transport: Transport;
  readonly #isLive: boolean;
  /** The first frame leaves the panes out if they would cut into a board that must be whole. */
  #isFirst = true;
  #latestWords: Paragraph = [];

  constructor(playhead: Playhead, transport: Transport, isLive: boolean) {
    this.#playhead = playhead;
    this.#transport = transport;
    this.#isLive = isLive;
  }

  at(size: Size, marks: readonly TimelineMark[]): Display {
    const playhead = this.#playhead;
    const { timeline, stop, messages } = playhead;
    const { first, last } = timeline;
    const { scene, marks: struck } = pictureAt(playhead);
    if (this.#isFirst && scene.board?.isWhole) {
      this.shows.panes &&= fieldOf(scene.board).height + FEWEST_PANE_ROWS + BAR_ROWS <= size.rows;
    }
    this.#isFirst = false;
    const { routine, panes } = this.shows;
    return {
      scene,
      marks: struck,
      panes: panes ? [commandPane(playhead, routine), changesPane(playhead)] : [],
      messages: panes ? undefined : [this.#words(messages)],
      timeline: { first, last, step: stop.n, marks, caption: this.#caption() },
      keys: KEY_BAR,
    };
  }

  /** While it plays, the latest words stay up through steps that have none. */
  #words(messages: readonly Message[]): Paragraph {
    const spans = spansOf(messages);
    if (spans.length > 0 || this.#transport.mode !== 'playing') {
      this.#latestWords = spans;
    }
    return this.#latestWords;
  }

  #caption(): Paragraph {
    const { timeline, stop, state } = this.#playhead;
    const { mode, speedInWords, news } = this.#transport;
    const outcome = timeline.game.outcome(state);
    const speed = mode === 'paused' || mode === 'playing' ? ` ${speedInWords}` : '';
    return [
      { text: `Step ${stop.n} of ${timeline.last}  `, colour: 'white' },
      { text: `${mode}${speed}  `, colour: mode === 'paused' ? 'grey' : 'green' },
      { text: outcome === 'playing' ? '' : `${outcome}  `, colour: 'yellow' },
      {
        text: timeline.isTorn && !this.#isLive ? 'ends in a cut line  ' : '',
        colour: 'orange',
      },
      news
        ? { text: news, colour: 'orange' }
        : { text: `${titleOf(timeline.game)}, seed ${timeline.log.header.seed}`, colour: 'grey' },
    ];
  }
}
