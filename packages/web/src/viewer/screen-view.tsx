import { messageOf } from '@runelog/core';
import { ASIDE_COLOURS, headline, type Playhead, pictureAt } from '@runelog/inspector';
import { type Paragraph, spansOf } from '@runelog/player';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { EffectFeed } from '../effects.ts';
import { css } from '../look.ts';
import { SceneView } from '../parts/scene-view.tsx';
import { Spans } from '../parts/text.tsx';
import { Button, type SideProps } from './bits.tsx';
import { SIDE_NAMES } from './side.ts';

function Picture({ playhead, effects }: { playhead: Playhead; effects?: EffectFeed }): JSX.Element {
  try {
    return <SceneView {...pictureAt(playhead)} effects={effects} />;
  } catch (error) {
    return <p class="scene line problem">This world cannot be drawn: {messageOf(error)}</p>;
  }
}

/** The fault, the notes and the refusals of this step. */
function Callouts({ viewing, side }: SideProps): JSX.Element {
  const { take, stop } = side.reel.playhead;
  const { record } = take;
  const showFault = (): void => {
    viewing.lead(side);
    viewing.seek(stop.n, 1);
  };
  return (
    <>
      {record.kind === 'fault' && (
        <p class="callout fault" role="alert">
          <b>Fault</b> {record.fault}
        </p>
      )}
      {record.kind !== 'fault' && stop.takes.length > 1 && (
        <p class="callout fault">
          The next command went wrong.{' '}
          <Button class="link" onClick={showFault}>
            Show the fault
          </Button>
        </p>
      )}
      {stop.asides.map((aside) => (
        <p class={`callout ${aside.kind}`} style={{ '--tint': css(ASIDE_COLOURS[aside.kind]) }}>
          {aside.kind === 'note' ? (
            <>
              <b>Note</b> {aside.note}
            </>
          ) : (
            headline(aside)
          )}
        </p>
      ))}
    </>
  );
}

/** While it plays, the latest words stay up through steps that have none. */
function Words({ viewing, side }: SideProps): JSX.Element {
  const latest = useRef<Paragraph>([]);
  const spans = spansOf(side.reel.playhead.messages);
  if (spans.length > 0 || viewing.side.reel.transport.mode !== 'playing') {
    latest.current = spans;
  }
  return (
    <p class="words">
      <Spans spans={latest.current} />
    </p>
  );
}

function SideTab({ viewing, side }: SideProps): JSX.Element {
  const { playhead, timeline } = side.reel;
  return (
    <Button class="side-tab" isPressed={side === viewing.side} onClick={() => viewing.lead(side)}>
      <b>{SIDE_NAMES[side === viewing.sides[0] ? 0 : 1]}</b>
      <span class="name">{side.file.name}</span>
      <span class="dim">
        step {playhead.stop.n} of {timeline.last}
      </span>
    </Button>
  );
}

/** The game as its player saw it. */
export function ScreenView({ viewing, side }: SideProps): JSX.Element {
  const effects = side === viewing.side ? viewing.props.effects : undefined;
  return (
    <div class="screen">
      {viewing.sides.length > 1 && <SideTab viewing={viewing} side={side} />}
      <Picture playhead={side.reel.playhead} effects={effects} />
      <div class="told">
        <Callouts viewing={viewing} side={side} />
        {!viewing.shows.panes && <Words viewing={viewing} side={side} />}
      </div>
    </div>
  );
}
