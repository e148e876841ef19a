import type { Board, Point } from '@runelog/core';
import type { Mark, Spot } from '@runelog/player';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { EffectFeed } from '../effects.ts';
import { LookContext } from '../look.ts';
import { LabelView } from './labels.tsx';
import { hasFineArt, type Layout, layoutOf, type Room } from './layout.ts';
import { Paints } from './paints.ts';
import { Stage } from './stage.ts';
import { useRoom } from './use-room.ts';

export interface BoardProps {
  readonly board: Board;
  readonly marks?: readonly Mark[];
  readonly effects?: EffectFeed;
  readonly onSpot?: (spot: Spot, isClick: boolean) => void;
}

const NO_MARKS: readonly Mark[] = [];

function placement({ width, height, cell }: Layout, room: Room): Record<string, string> {
  const length = (pixels: number): string => `${pixels / room.ratio}px`;
  return {
    left: length((room.width - width) >> 1),
    top: length((room.height - height) >> 1),
    width: length(width),
    height: length(height),
    '--cell-width': length(cell.width),
    '--cell-height': length(cell.height),
  };
}

/** Once a board has had fine art its scale allows for it, so as not to jump as figures come and go. */
function useLayout(board: Board, room: Room): Layout {
  const wantsFine = useRef(false);
  wantsFine.current ||= hasFineArt(board);
  return layoutOf(board, room, wantsFine.current);
}

function StageView(props: BoardProps & { room: Room }): JSX.Element {
  const { board, marks = NO_MARKS, effects, onSpot, room } = props;
  const look = useContext(LookContext);
  const [paints, isStill] = [Paints.of(look), look.isMotionReduced];
  const layout = useLayout(board, room);
  const canvas = useRef<HTMLCanvasElement>(null);
  const labels = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | undefined>(undefined);
  const pointed = useRef<Point | undefined>(undefined);
  const setting = [JSON.stringify(layout), room.ratio, paints, isStill];

  useLayoutEffect(() => {
    const onCamera = ({ x, y }: Point): void =>
      labels.current?.style.setProperty('translate', `${-x / room.ratio}px ${-y / room.ratio}px`);
    const element = canvas.current as HTMLCanvasElement;
    const made = new Stage({ canvas: element, layout, paints, isStill, onCamera }, board);
    stage.current = made;
    return () => made.close();
  }, setting);
  useLayoutEffect(() => stage.current?.show(board, marks), [board, marks, ...setting]);
  useLayoutEffect(() => effects?.listen((felt) => stage.current?.react(felt)), [effects]);

  const style = placement(layout, room);
  // What is written under the board starts at its left edge.
  useLayoutEffect(() => {
    const column = canvas.current?.closest('.board')?.parentElement;
    column?.style.setProperty('--board-left', style.left ?? null);
  }, [style.left]);

  const tell = (cell: Point | undefined, isClick: boolean): void => {
    if (isClick || cell?.x !== pointed.current?.x || cell?.y !== pointed.current?.y) {
      pointed.current = cell;
      onSpot?.(cell ? { kind: 'cell', ...cell } : { kind: 'nothing' }, isClick);
    }
  };
  const cellUnder = ({ clientX, clientY }: MouseEvent): Point | undefined => {
    const { left, top, width } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const scale = layout.width / width;
    return stage.current?.cellAt({ x: (clientX - left) * scale, y: (clientY - top) * scale });
  };

  return (
    <div class="stage" style={style}>
      <canvas
        ref={canvas}
        role="img"
        aria-label="The board"
        onPointerMove={(event) => tell(cellUnder(event), false)}
        onPointerLeave={() => tell(undefined, false)}
        onClick={(event) => tell(cellUnder(event), true)}
      />
      <div ref={labels} class="board-labels">
        {board.labels?.map((label) => (
          <LabelView label={label} />
        ))}
      </div>
    </div>
  );
}

/** Fills its parent, with the board in the middle and as large as fits. */
export function BoardView(props: BoardProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const room = useRoom(box);
  return (
    <div ref={box} class="board">
      {room && <StageView {...props} room={room} />}
    </div>
  );
}
