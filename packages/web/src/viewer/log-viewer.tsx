import { messageOf } from '@runelog/core';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import type { EffectFeed } from '../effects.ts';
import type { LoadedLog } from '../logs/files.ts';
import type { Opening } from '../page.ts';
import { Answers } from './answers.tsx';
import { Button, type PartProps } from './bits.tsx';
import { Controls } from './controls.tsx';
import { listenToViewerKeys } from './keys.ts';
import { ScreenView } from './screen-view.tsx';
import { StateTree } from './state-tree.tsx';
import { ChangesPane, CommandPane, DifferencesPane } from './step-panes.tsx';
import { Help, Notices, TopBar } from './top-bar.tsx';
import { Viewing } from './viewing.ts';

export interface ViewerProps {
  /** With two, it opens on their first divergence. */
  readonly logs: readonly LoadedLog[];
  /** Where to open: a step or a fault. `show` plays from the start. */
  readonly at?: Opening | 'show';
  readonly effects: EffectFeed;
  onClose(): void;
  /** Makes a new save of the log up to this step, and plays on in it. */
  onPlayOn(log: LoadedLog, step: number): Promise<void>;
}

function OneLog({ viewing }: PartProps): JSX.Element {
  const { side, inquiry, shows } = viewing;
  return (
    <main class="one">
      <div class="wide">
        <ScreenView viewing={viewing} side={side} />
        {inquiry && <Answers viewing={viewing} inquiry={inquiry} />}
      </div>
      {shows.panes && (
        <div class="panes">
          <CommandPane viewing={viewing} side={side} />
          <ChangesPane viewing={viewing} />
          <StateTree viewing={viewing} />
        </div>
      )}
    </main>
  );
}

function TwoLogs({ viewing }: PartProps): JSX.Element {
  const { sides, inquiry, shows } = viewing;
  return (
    <main class="two">
      <div class="screens">
        {sides.map((side) => (
          <ScreenView viewing={viewing} side={side} />
        ))}
      </div>
      {(shows.panes || inquiry) && (
        <div class="panes">
          {inquiry ? (
            <Answers viewing={viewing} inquiry={inquiry} />
          ) : (
            sides.map((side) => <CommandPane viewing={viewing} side={side} />)
          )}
          <DifferencesPane viewing={viewing} />
          <StateTree viewing={viewing} />
        </div>
      )}
    </main>
  );
}

function Opened(props: ViewerProps): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [viewing] = useState(() => new Viewing(props, redraw));
  useLayoutEffect(() => listenToViewerKeys(viewing), []);
  useLayoutEffect(() => {
    viewing.start();
    return () => viewing.stop();
  }, []);
  return (
    <>
      <TopBar viewing={viewing} />
      <Notices viewing={viewing} />
      {viewing.sides.length > 1 ? <TwoLogs viewing={viewing} /> : <OneLog viewing={viewing} />}
      <Controls viewing={viewing} />
      {viewing.shows.help && <Help viewing={viewing} />}
    </>
  );
}

export function LogViewer(props: ViewerProps): JSX.Element {
  const [error] = useErrorBoundary();
  return (
    <div class="viewer">
      {error ? (
        <div class="unopened">
          <p class="callout problem" role="alert">
            {messageOf(error)}
          </p>
          <Button onClick={props.onClose}>Close</Button>
        </div>
      ) : (
        <Opened {...props} />
      )}
    </div>
  );
}
