import { titleOf } from '@runelog/core';
import { divergenceLines } from '@runelog/inspector';
import { keyName } from '@runelog/player';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Awaited, Button, type PartProps } from './bits.tsx';
import type { Parting } from './jobs.ts';
import { keysOf } from './keys.ts';

export function TopBar({ viewing }: PartProps): JSX.Element {
  const { file, reel } = viewing.side;
  const { game, log } = reel.timeline;
  return (
    <header class="top">
      <h1>{titleOf(game)}</h1>
      <span class="name dim" title={file.name}>
        {file.name}, seed {log.header.seed}
      </span>
      <Button onClick={() => viewing.verify()}>Verify</Button>
      {viewing.sides.length > 1 ? (
        <Button onClick={() => viewing.stopComparing()}>Stop comparing</Button>
      ) : (
        <Button onClick={() => viewing.askToCompare()}>Compare with…</Button>
      )}
      <Button onClick={() => viewing.download()}>Download the log</Button>
      <Button onClick={() => viewing.playOn()}>Play on from here</Button>
      <Button onClick={() => viewing.resume()}>Resume</Button>
      <Button isPressed={viewing.shows.panes} onClick={() => viewing.toggle('panes')}>
        Panes
      </Button>
      <Button label="Help" onClick={() => viewing.toggle('help')}>
        ?
      </Button>
      <Button onClick={viewing.props.onClose}>Close</Button>
    </header>
  );
}

function PartingWords({
  viewing,
  parting: { divergences },
}: PartProps & { parting: Parting }): JSX.Element {
  if (divergences.length === 0) {
    return <p>The two logs hold the same run.</p>;
  }
  return (
    <>
      <div>
        {divergences.map(divergenceLines).map(([heading, ...sides]) => (
          <p class="sides">
            <b>{heading}</b>
            {sides.map((side) => (
              <span>{side}</span>
            ))}
          </p>
        ))}
      </div>
      <Button onClick={() => viewing.goToParting()}>Go to the divergence</Button>
    </>
  );
}

/** What is wrong with a log or a move, and where two logs part. */
export function Notices({ viewing }: PartProps): JSX.Element {
  const { sides, driver, parting } = viewing;
  const problems = new Set([...sides.map(({ flaw }) => flaw), driver.problem].filter(Boolean));
  return (
    <>
      {[...problems].map((problem) => (
        <p class="callout problem" role="alert">
          {problem}
        </p>
      ))}
      {parting && (
        <section class="callout parting" aria-label="Divergence">
          <Awaited state={parting} doing="Comparing">
            {(result) => <PartingWords viewing={viewing} parting={result} />}
          </Awaited>
        </section>
      )}
    </>
  );
}

export function Help({ viewing }: PartProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="help" aria-label="Help" onClose={() => viewing.toggle('help')}>
      <h2>Keys</h2>
      <ul>
        {keysOf(viewing).map(({ keys, label }) => (
          <li>
            <kbd>{keyName(keys[0] ?? '')}</kbd> {label}
          </li>
        ))}
      </ul>
      <p>
        Click a value, in the state or among the changes, to see why it is so and to plot it. Click
        an event to see the world just after it. In the state, the arrows move and unfold, Enter
        asks why, and Esc leaves. With two logs, click a log's name to put it in the lead.
      </p>
      <Button onClick={() => dialog.current?.close()}>Back</Button>
    </dialog>
  );
}
