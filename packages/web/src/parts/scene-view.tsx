import type { Panel, PanelRow, Scene } from '@runelog/core';
import type { Mark, Spot } from '@runelog/player';
import type { ComponentChildren, JSX } from 'preact';
import type { EffectFeed } from '../effects.ts';
import { BoardView } from '../stage/board-view.tsx';
import { ArtView } from '../stage/icon.tsx';
import { steady } from './steady.ts';
import { RowView } from './text.tsx';

export type OnSpot = (spot: Spot, isClick: boolean) => void;

export interface SceneProps {
  readonly scene: Scene;
  readonly marks?: readonly Mark[];
  readonly effects?: EffectFeed;
  readonly onSpot?: OnSpot;
  /** Goes under the board. */
  readonly children?: ComponentChildren;
}

const PanelLine = steady(({ row, onSpot }: { row: PanelRow; onSpot?: OnSpot }): JSX.Element => {
  const point = (isClick: boolean) => () => onSpot?.({ kind: 'panel', row }, isClick);
  return (
    <li onPointerEnter={point(false)}>
      {row.action && onSpot ? (
        <button type="button" class="bare" onClick={point(true)}>
          <RowView row={row} />
        </button>
      ) : (
        <RowView row={row} />
      )}
    </li>
  );
});

function PanelView({ panel, onSpot }: { panel: Panel; onSpot?: OnSpot }): JSX.Element {
  return (
    <section class="panel">
      {panel.title && <h2>{panel.title}</h2>}
      {panel.art && <ArtView art={panel.art} />}
      <ul>
        {panel.rows.map((row) => (
          <PanelLine row={row} onSpot={onSpot} />
        ))}
      </ul>
    </section>
  );
}

/** The panels and the board. It fills the element that it is put in. */
export function SceneView({ scene, marks, effects, onSpot, children }: SceneProps): JSX.Element {
  const { board, panels } = scene;
  return (
    <div class={board ? 'scene' : 'scene boardless'}>
      {panels.length > 0 && (
        <aside class="panels">
          {panels.map((panel) => (
            <PanelView panel={panel} onSpot={onSpot} />
          ))}
        </aside>
      )}
      <div class="middle">
        {board && <BoardView board={board} marks={marks} effects={effects} onSpot={onSpot} />}
        {children}
      </div>
    </div>
  );
}
