// The scrubber, and the buttons that move through a log.
import type { TimelineMark } from '@runelog/player';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { css } from '../look.ts';
import { Awaited, Button, type PartProps } from './bits.tsx';
import { FIELD_IDS, press } from './keys.ts';

/** With more marks than this, Tab passes them by: the buttons below reach them all. */
const MOST_TAB_STOPS = 12;

/** Each key's button: its label, and its face as a path in a square of 12. */
const BUTTONS = {
  home: ['The start', 'M1 1h2v10H1zM11 1v10L3 6z'],
  left: ['Previous command', 'M9 1v10L2 6z'],
  up: ['Previous event', 'M2 9h8L6 3z'],
  down: ['Next event', 'M2 3h8L6 9z'],
  right: ['Next command', 'M3 1v10l7-5z'],
  end: ['The end', 'M9 1h2v10H9zM1 1v10l8-5z'],
} as const;

function KeyButton({ viewing, name }: PartProps & { name: keyof typeof BUTTONS }): JSX.Element {
  const [label, path] = BUTTONS[name];
  return (
    <Button label={label} onClick={() => press(viewing, name)}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={path} />
      </svg>
    </Button>
  );
}

function Marks({ viewing }: PartProps): JSX.Element {
  const { marks, reel } = viewing.side;
  const { first, last } = reel.timeline;
  const button = ({ step, glyph, colour }: TimelineMark): JSX.Element => {
    const isFault = glyph === '!';
    const label = `${isFault ? 'Fault' : 'Note'} after step ${step}`;
    return (
      <button
        type="button"
        aria-label={label}
        title={label}
        tabIndex={marks.length > MOST_TAB_STOPS ? -1 : 0}
        style={{
          left: `${((step - first) / (last - first || 1)) * 100}%`,
          background: css(colour),
        }}
        onClick={() => viewing.seek(step, Number(isFault))}
      >
        {glyph}
      </button>
    );
  };
  return useMemo(() => <div class="marks">{marks.map(button)}</div>, [marks]);
}

function Scrubber({ viewing }: PartProps): JSX.Element {
  const { timeline, playhead } = viewing.side.reel;
  const [wanted, setWanted] = useState(0);
  const seek = (step: number): void => {
    setWanted(step);
    viewing.seek(step);
  };
  return (
    <div class="scrubber">
      <Marks viewing={viewing} />
      <input
        type="range"
        aria-label="Timeline"
        min={timeline.first}
        max={timeline.last}
        value={viewing.driver.isWaiting ? wanted : playhead.stop.n}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** What is typed takes effect on Enter, or on leaving the field. */
function StepField({ viewing }: PartProps): JSX.Element {
  const { timeline, playhead } = viewing.side.reel;
  const [typed, setTyped] = useState<string>();
  const leave = (): void => {
    if (typed) {
      viewing.seek(Math.round(Number(typed)));
    }
    setTyped(undefined);
  };
  return (
    <span class="step-field">
      <label for={FIELD_IDS.step}>Step</label>
      <input
        id={FIELD_IDS.step}
        type="number"
        min={timeline.first}
        max={timeline.last}
        style={{ width: `${`${timeline.last}`.length + 4}ch` }}
        value={typed ?? playhead.stop.n}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={leave}
      />
      of {timeline.last}
    </span>
  );
}

function Jump({ viewing, name, keys }: PartProps & { name: string; keys: string }): JSX.Element {
  return (
    <span class={`group jump ${name}`}>
      <Button label={`Previous ${name}`} onClick={() => press(viewing, keys.charAt(0))}>
        ‹
      </Button>
      <Button label={`Next ${name}`} onClick={() => press(viewing, keys.charAt(1))}>
        {name} ›
      </Button>
    </span>
  );
}

function EventField({ viewing }: PartProps): JSX.Element {
  const { eventTypes } = viewing.side.reel.timeline.game;
  const types = useMemo(() => eventTypes?.map((type) => <option value={type} />), [eventTypes]);
  const find = (event: SubmitEvent): void => {
    const field = document.getElementById(FIELD_IDS.event) as HTMLInputElement;
    event.preventDefault();
    viewing.driver.move(({ jumps }) => {
      jumps.chooseType(field.value.trim());
      jumps.toEvent(1);
    });
  };
  return (
    <form class="finder" onSubmit={find}>
      <input
        id={FIELD_IDS.event}
        type="search"
        list="viewer-types"
        aria-label="Find an event by its type"
        placeholder="Find event"
        autocomplete="off"
        required
      />
      <datalist id="viewer-types">{types}</datalist>
    </form>
  );
}

export function Controls({ viewing }: PartProps): JSX.Element {
  const { driver } = viewing;
  const { transport } = driver.reel;
  const setSpeed = (speed: number): void =>
    driver.adjust(() => {
      transport.speed = speed;
    });
  return (
    <footer class="controls">
      <Scrubber viewing={viewing} />
      <div class="buttons">
        <Button class="play" onClick={() => press(viewing, 'space')}>
          {transport.mode === 'playing' ? 'Pause' : 'Play'}
        </Button>
        <select
          aria-label="Speed"
          value={transport.speed}
          onChange={({ currentTarget }) => setSpeed(currentTarget.selectedIndex)}
        >
          {transport.speeds.map((speed, index) => (
            <option value={index}>{speed}</option>
          ))}
        </select>
        <span class="group">
          {(Object.keys(BUTTONS) as (keyof typeof BUTTONS)[]).map((name) => (
            <KeyButton viewing={viewing} name={name} />
          ))}
        </span>
        <StepField viewing={viewing} />
        <span class="news" role="status">
          {driver.indexing ? <Awaited state={driver.indexing} doing="Indexing" /> : transport.news}
        </span>
        <Jump viewing={viewing} name="note" keys="Nn" />
        <Jump viewing={viewing} name="fault" keys="Ff" />
        <EventField viewing={viewing} />
      </div>
    </footer>
  );
}
