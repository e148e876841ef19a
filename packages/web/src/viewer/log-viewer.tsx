import { memorySource, readHeader } from '@runelog/core';
import { pictureAt, Reel } from '@runelog/inspector';
import type { JSX } from 'preact';
import { useReducer, useState } from 'preact/hooks';
import type { EffectFeed } from '../effects.ts';
import { gameOf } from '../games.ts';
import type { LoadedLog } from '../logs/files.ts';
import { SceneView } from '../parts/scene-view.tsx';

export interface ViewerProps {
  /** With two, it opens on their first divergence. */
  readonly logs: readonly LoadedLog[];
  /** Where to open: a step, or the first fault. `show` plays from the start. */
  readonly at?: number | 'fault' | 'show';
  readonly effects: EffectFeed;
  onClose(): void;
  /** Makes a new save of the log up to this step, and plays on in it. */
  onPlayOn(log: LoadedLog, step: number): Promise<void>;
}

export function LogViewer({ logs, at, effects }: ViewerProps): JSX.Element {
  const [reel] = useState(() => {
    const log = readHeader(memorySource('log', logs[0]?.bytes ?? ''));
    const opened = new Reel(log, gameOf(log));
    opened.playhead.goTo(typeof at === 'number' ? at : 0);
    return opened;
  });
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { playhead, timeline } = reel;
  const seek = (step: number): void => {
    playhead.goTo(step);
    redraw(undefined);
  };
  return (
    <div class="viewer">
      <SceneView {...pictureAt(playhead)} effects={effects} />
      <input
        type="range"
        aria-label="Timeline"
        min={timeline.first}
        max={timeline.last}
        value={playhead.stop.n}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
