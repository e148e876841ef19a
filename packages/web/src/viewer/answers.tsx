// What the worker has to say: why a value is so, and whether the log verifies.
import {
  type Cause,
  causeTitle,
  diceLines,
  explanationHeading,
  formatPath,
  type Verification,
  valueAt,
  verdictLines,
} from '@runelog/inspector';
import type { JSX } from 'preact';
import {
  Awaited,
  Button,
  DifferenceList,
  Linked,
  Pane,
  type PartProps,
  type SideProps,
} from './bits.tsx';
import { useJob } from './in-worker.ts';
import { Plot } from './plot.tsx';
import type { Inquiry, Question } from './viewing.ts';

function CloseButton({ viewing }: PartProps): JSX.Element {
  return (
    <Button label="Close the answer" onClick={() => viewing.inquire(undefined)}>
      ×
    </Button>
  );
}

function CauseView({ viewing, side, cause }: SideProps & { cause: Cause }): JSX.Element {
  const go = (): void => {
    viewing.lead(side);
    viewing.driver.move((reel) => reel.goToCause(cause));
  };
  const { stop, take } = side.reel.playhead;
  const isHere = stop.n === cause.step && (take.record.kind === 'fault') === cause.isFault;
  const found = cause.changes.map(({ path, old, new: now }) => ({ path, left: old, right: now }));
  return (
    <li class="cause" aria-current={isHere}>
      <p class="entry">
        <Button class="link" onClick={go}>
          {causeTitle(cause)}
        </Button>{' '}
        <span class="type">{cause.event.type}</span> {cause.words}
      </p>
      <DifferenceList found={found} onAsk={(path) => viewing.ask(path, side)} />
      {diceLines(cause).map((line) => (
        <p class="entry draw">{line.trim()}</p>
      ))}
      {viewing.shows.json && <code>{JSON.stringify(cause.event)}</code>}
    </li>
  );
}

function WhyPane({ viewing, question }: PartProps & { question: Question }): JSX.Element {
  const { side, path, at } = question;
  const answer = useJob((jobs) => jobs.why(side.file, path, at), [question]);
  const again = <Button onClick={() => viewing.ask(path, side)}>Ask at this step</Button>;
  const hasMoved = side.reel.playhead.stop.n !== (typeof at === 'object' ? at.after : at);
  return (
    <Pane name="Why" class="why" title={`Why ${formatPath(path)}`} tools={hasMoved && again}>
      <Awaited state={answer} doing="Looking back">
        {(explanation) => (
          <>
            <p class="entry dim">{explanationHeading(explanation)}</p>
            <ul>
              {explanation.causes.map((cause) => (
                <CauseView viewing={viewing} side={side} cause={cause} />
              ))}
            </ul>
          </>
        )}
      </Awaited>
    </Pane>
  );
}

function PlotPane({
  viewing,
  question: { side, path },
}: PartProps & { question: Question }): JSX.Element {
  const name = formatPath(path);
  const answer = useJob((jobs) => jobs.series(side.file, path), [side, name]);
  const { stop, take } = side.reel.playhead;
  const isFault = take.record.kind === 'fault';
  const seek = (step: number): void => {
    viewing.lead(side);
    viewing.seek(step);
  };
  return (
    <Pane name="Plot" title="Over the run" tools={<CloseButton viewing={viewing} />}>
      <Awaited state={answer} doing="Reading the run">
        {(series) => (
          <Plot
            series={series}
            label={`${name} over the run`}
            step={stop.n}
            fault={isFault ? { value: valueAt(take.states.at(-1), path) } : undefined}
            onSeek={seek}
          />
        )}
      </Awaited>
    </Pane>
  );
}

/** A stack in the page's own script would name no file that anyone could open. */
function withoutStacks(report: Verification): Verification {
  return { ...report, faults: report.faults.map((fault) => ({ ...fault, stack: undefined })) };
}

function VerdictPane({ viewing, inquiry }: PartProps & { inquiry: Inquiry }): JSX.Element {
  const { side } = inquiry;
  const answer = useJob((jobs) => jobs.verify(side.file), [inquiry]);
  const report = answer.kind === 'done' ? answer.result : undefined;
  const title =
    report && (report.ok ? 'Verified: the rules give this run' : 'Verify found a problem');
  return (
    <Pane
      name="Verdict"
      class={`verdict ${report ? `is-${report.ok}` : ''}`}
      title={title}
      tools={<CloseButton viewing={viewing} />}
    >
      <div role="status">
        <Awaited state={answer} doing="Rerunning every step">
          {(result) =>
            verdictLines(withoutStacks(result)).map((text) => (
              <Linked viewing={viewing} side={side} text={text} />
            ))
          }
        </Awaited>
      </div>
    </Pane>
  );
}

export function Answers({ viewing, inquiry }: PartProps & { inquiry: Inquiry }): JSX.Element {
  return inquiry.kind === 'verify' ? (
    <VerdictPane viewing={viewing} inquiry={inquiry} />
  ) : (
    <div class="answers">
      <WhyPane viewing={viewing} question={inquiry} />
      <PlotPane viewing={viewing} question={inquiry} />
    </div>
  );
}
