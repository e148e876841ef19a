import type { JSX } from 'preact';
import type { EffectFeed } from '../effects.ts';
import type { LoadedLog } from '../logs/files.ts';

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

export function LogViewer({ logs }: ViewerProps): JSX.Element {
  return <div class="viewer">{logs[0]?.name}</div>;
}
