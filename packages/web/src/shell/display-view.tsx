import {
  type Button,
  type Display,
  type KeyHelp,
  keyName,
  keyNamed,
  type Page,
  type Paragraph,
} from '@runelog/player';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { EffectFeed } from '../effects.ts';
import { SceneView } from '../parts/scene-view.tsx';
import { steady } from '../parts/steady.ts';
import { Paragraphs, Spans } from '../parts/text.tsx';
import { DialogView } from './dialog-view.tsx';
import { type Input, useFocus } from './input.ts';
import { Masthead } from './masthead.tsx';

const MESSAGES_SHOWN = 6;

interface DisplayProps {
  readonly display: Display;
  readonly effects: EffectFeed;
  readonly input: Input;
}

function PageView({ page: { title, lines, opensAt } }: { page: Page }): JSX.Element {
  const text = useFocus<HTMLElement>(true);
  useLayoutEffect(() => text.current?.scrollTo(0, opensAt === 'end' ? 1e9 : 0), [text, opensAt]);
  return (
    <article ref={text} class="page" tabIndex={-1}>
      <h1>{title}</h1>
      <Paragraphs paragraphs={lines} />
    </article>
  );
}

/** Each keeps its element while it is shown, so that a screen reader reads out only the new ones. */
const Messages = steady(({ messages }: { messages: readonly Paragraph[] }): JSX.Element => {
  return (
    <div class="messages" role="log" aria-label="Messages" aria-relevant="additions">
      {messages.map((spans) => (
        <p class="line" key={spans.map(({ text }) => text).join('')}>
          <Spans spans={spans} />
        </p>
      ))}
    </div>
  );
});

const KeyHint = steady(({ help, input }: { help: KeyHelp; input: Input }): JSX.Element => {
  const key = keyNamed(help.key);
  const face = (
    <>
      <kbd>{help.key}</kbd> {help.label}
    </>
  );
  return key ? (
    <button type="button" class="hint" onClick={() => input.point({ kind: 'key', key }, true)}>
      {face}
    </button>
  ) : (
    <span class="hint">{face}</span>
  );
});

function ButtonView({ button, input }: { button: Button; input: Input }): JSX.Element {
  const key = keyName(button.key ?? '');
  return (
    <button type="button" onClick={() => input.point({ kind: 'button', button }, true)}>
      {key && !button.label.split(' ').includes(key) && (
        <span class="key" aria-hidden="true">
          {key}{' '}
        </span>
      )}
      {button.label}
    </button>
  );
}

export function DisplayView({ display, effects, input }: DisplayProps): JSX.Element {
  const { scene, marks, messages = [], dialog, page, masthead, buttons = [], keys } = display;
  const game = useFocus<HTMLDivElement>(!dialog && !page);
  const clickOutside = ({ button, target }: PointerEvent): void => {
    if (dialog && button === 0 && !(target as Element).closest('.stage, button')) {
      input.point({ kind: 'nothing' }, true);
    }
  };
  return (
    <>
      <main class={scene && !page ? 'room playing' : 'room'}>
        {masthead && !page && <Masthead lines={masthead} />}
        {scene && !page && (
          <div
            ref={game}
            class="game"
            role="application"
            aria-label="The game"
            tabIndex={-1}
            onPointerDown={clickOutside}
          >
            <SceneView scene={scene} marks={marks} effects={effects} onSpot={input.point}>
              <Messages messages={messages.slice(-MESSAGES_SHOWN)} />
            </SceneView>
          </div>
        )}
        {page && <PageView key={page.title} page={page} />}
        {dialog && <DialogView key={dialog.title} dialog={dialog} input={input} />}
      </main>
      <nav class="bar" aria-label="Keys and buttons">
        {keys.map((help) => (
          <KeyHint help={help} input={input} />
        ))}
        <span class="buttons">
          {buttons.map((button) => (
            <ButtonView button={button} input={input} />
          ))}
        </span>
      </nav>
    </>
  );
}
