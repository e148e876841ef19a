// Small parts that several panes share.
import { counted } from '@runelog/core';
import { type Difference, parsePath, type StatePath, valueInWords } from '@runelog/inspector';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { JobState } from './in-worker.ts';
import type { Side } from './side.ts';
import type { Viewing } from './viewing.ts';

export interface PartProps {
  readonly viewing: Viewing;
}

export interface SideProps extends PartProps {
  readonly side: Side;
}

interface PaneProps {
  readonly name: string;
  readonly title?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Pane({
  name,
  title = name,
  tools,
  class: kind = '',
  children,
}: PaneProps): JSX.Element {
  return (
    <section class={`pane ${kind}`} aria-label={name}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      <div class="body">{children}</div>
    </section>
  );
}

interface ButtonProps {
  /** For a button whose face is not words. */
  readonly label?: string;
  readonly class?: string;
  readonly isPressed?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({ label, isPressed, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" aria-label={label} title={label} aria-pressed={isPressed} {...rest} />
  );
}

const FIRST_ITEMS = 100;

/** A list that may be very long, shown a part at a time. It shows at least `atLeast` items. */
export function Some<Item>(props: {
  items: readonly Item[];
  atLeast?: number;
  children(item: Item): JSX.Element;
}): JSX.Element {
  const { items, atLeast = 0, children } = props;
  const [asked, setAsked] = useState(FIRST_ITEMS);
  const shown = Math.max(asked, atLeast);
  return (
    <ul>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <li>
          <Button class="link dim" onClick={() => setAsked(shown * 2)}>
            and {counted(items.length - shown, 'other')}
          </Button>
        </li>
      )}
    </ul>
  );
}

export function DifferenceList(props: {
  found: readonly Difference[];
  between?: string;
  onAsk(path: StatePath): void;
}): JSX.Element {
  const { found, between = '→', onAsk } = props;
  return (
    <Some items={found}>
      {({ path, left, right }) => (
        <li>
          <Button class="bare entry" onClick={() => onAsk(parsePath(path))}>
            <span class="path">{path}</span> <span class="old">{valueInWords(left)}</span>{' '}
            <span class="dim">{between}</span> <span class="new">{valueInWords(right)}</span>
          </Button>
        </li>
      )}
    </Some>
  );
}

const STEP_MENTION = /((?:fault after )?steps? \d+|(?<=between steps \d+ and )\d+)/;

/** Words in which each step that is named leads there. */
export function Linked({ viewing, side, text }: SideProps & { text: string }): JSX.Element {
  const go = (mention: string): void => {
    viewing.lead(side);
    viewing.seek(Number(mention.replace(/\D/g, '')), Number(mention.startsWith('fault')));
  };
  return (
    <p class="line">
      {text.split(STEP_MENTION).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <Button class="link" onClick={() => go(part)}>
            {part}
          </Button>
        ),
      )}
    </p>
  );
}

/** A job's progress, its failure, or what is made of its result. */
export function Awaited<Result>(props: {
  state: JobState<Result>;
  doing: string;
  children?(result: Result): ComponentChildren;
}): ComponentChildren {
  const { state, doing, children } = props;
  if (state.kind === 'working') {
    return (
      <label class="working">
        {doing}… <progress max={100} value={state.percent ?? 0} />
      </label>
    );
  }
  return state.kind === 'failed' ? (
    <p class="line problem" role="alert">
      {state.problem}
    </p>
  ) : (
    children?.(state.result)
  );
}
