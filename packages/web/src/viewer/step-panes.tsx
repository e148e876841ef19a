import { counted } from '@runelog/core';
import {
  type CommandLine,
  changesTitle,
  commandLines,
  commandTitle,
  differences,
  eventsOf,
} from '@runelog/inspector';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Spans } from '../parts/text.tsx';
import { Button, DifferenceList, Pane, type PartProps, type SideProps, Some } from './bits.tsx';

function LineView({
  viewing,
  side,
  line: { spans, event },
}: SideProps & { line: CommandLine }): JSX.Element {
  const { playhead } = side.reel;
  const item = useRef<HTMLLIElement>(null);
  const isCurrent = event !== undefined && event === playhead.event;
  useEffect(() => {
    if (isCurrent) {
      item.current?.scrollIntoView({ block: 'nearest' });
    }
  }, [isCurrent]);
  if (event === undefined) {
    return (
      <li class="entry draw">
        <Spans spans={spans} />
      </li>
    );
  }
  const show = (): void => {
    viewing.lead(side);
    viewing.driver.move(() => {
      playhead.event = isCurrent ? undefined : event;
    });
  };
  return (
    <li ref={item}>
      <Button class="bare entry" isPressed={isCurrent} onClick={show}>
        <Spans spans={spans} />
      </Button>
      {viewing.shows.json && <code>{JSON.stringify(eventsOf(playhead.take.record)[event])}</code>}
    </li>
  );
}

/** The command's draws and events. A click on an event shows the world just after it. */
export function CommandPane({ viewing, side }: SideProps): JSX.Element {
  const { playhead } = side.reel;
  const { record } = playhead.take;
  const { routine, json } = viewing.shows;
  const { lines, hidden } = commandLines(playhead, routine || json);
  const current = lines.findIndex(({ event }) => event !== undefined && event === playhead.event);
  const tools = (
    <>
      <Button isPressed={routine} onClick={() => viewing.toggle('routine')}>
        Routine
      </Button>
      <Button isPressed={json} onClick={() => viewing.toggle('json')}>
        JSON
      </Button>
    </>
  );
  return (
    <Pane
      name="Command"
      class={`command ${record.kind}`}
      title={commandTitle(record)}
      tools={tools}
    >
      <Some items={lines} atLeast={current + 1}>
        {(line) => <LineView viewing={viewing} side={side} line={line} />}
      </Some>
      {hidden > 0 && (
        <Button class="bare entry dim" onClick={() => viewing.toggle('routine')}>
          {lines.length > 0 && 'and '}
          {counted(hidden, 'routine event')}
        </Button>
      )}
      {lines.length + hidden === 0 && <p class="entry dim">No events.</p>}
    </Pane>
  );
}

export function ChangesPane({ viewing }: PartProps): JSX.Element {
  const { playhead } = viewing.side.reel;
  const found = differences(playhead.before, playhead.state);
  return (
    <Pane name="Changes" class="changes" title={changesTitle(playhead)}>
      <DifferenceList found={found} onAsk={(path) => viewing.ask(path)} />
      {found.length === 0 && <p class="entry dim">Nothing changed.</p>}
    </Pane>
  );
}

export function DifferencesPane({ viewing }: PartProps): JSX.Element {
  const [one, other] = viewing.sides.map(({ reel }) => reel.playhead.state);
  const found = differences(one, other);
  return (
    <Pane name="Differences" title={`${counted(found.length, 'difference')}: A | B`}>
      <DifferenceList found={found} between="|" onAsk={(path) => viewing.ask(path)} />
      {found.length === 0 && <p class="entry dim">The two worlds are the same here.</p>}
    </Pane>
  );
}
