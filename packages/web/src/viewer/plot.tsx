import { clip } from '@runelog/core';
import { isContainer, type ValueSeries } from '@runelog/inspector';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';

const WHOLE_NUMBERS = Array.from({ length: 10 }, (_, power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
).flat();
const AXIS_CHARACTERS = 12;
const CHARACTER_PIXELS = 7;

function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

function inWords({ measure, words }: ValueSeries, value: number | null | undefined): string {
  if (value === null || value === undefined) {
    return 'absent';
  }
  return measure === 'word' ? (words[value] ?? '') : `${value}`;
}

function optionsFor(series: ValueSeries, onPoint: (step?: number) => void): uPlot.Options {
  const line = { stroke: colour('--hover'), width: 1 };
  const axis = {
    stroke: colour('--grey-ink'),
    font: `11px ${colour('--mono')}`,
    grid: line,
    ticks: { ...line, size: 4 },
  };
  const isWhole = series.points.every(({ value }) => Number.isInteger(value ?? 0));
  const widest = (labels: string[] | null): number =>
    Math.max(0, ...(labels ?? []).map(({ length }) => length));
  const point = (plot: uPlot): void => {
    const { left = -1 } = plot.cursor;
    onPoint(left < 0 ? undefined : Math.round(plot.posToVal(left, 'x')));
  };
  return {
    width: 0,
    height: 0,
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: {
      x: { time: false },
      y: series.measure === 'word' ? { range: [-0.5, series.words.length - 0.5] } : {},
    },
    series: [
      {},
      {
        stroke: colour('--cyan-ink'),
        width: 1.5,
        paths: uPlot.paths.stepped?.({ align: 1, alignGaps: 1 }),
        points: { show: false },
      },
      { stroke: colour('--red-ink'), points: { show: true, size: 9, fill: colour('--red-ink') } },
    ],
    axes: [
      {
        ...axis,
        size: 24,
        space: 70,
        incrs: WHOLE_NUMBERS,
        values: (_plot, steps) => steps.map(String),
      },
      {
        ...axis,
        ...(isWhole && { incrs: WHOLE_NUMBERS }),
        space: series.measure === 'word' ? 10 : 22,
        size: (_plot, labels) => widest(labels) * CHARACTER_PIXELS + 14,
        values: (_plot, values) =>
          values.map((value) => clip(inWords(series, value), AXIS_CHARACTERS)),
      },
    ],
    hooks: { setCursor: [point] },
  };
}

/** Where a value lies on this plot, if it has a place there. */
function heightOf({ measure, words }: ValueSeries, value: unknown): number | undefined {
  if (measure === 'number') {
    return typeof value === 'number' ? value : undefined;
  }
  if (measure === 'size') {
    return isContainer(value) ? Object.keys(value).length : undefined;
  }
  return words.includes(`${value}`) ? words.indexOf(`${value}`) : undefined;
}

function faultInWords(series: ValueSeries, value: unknown): string {
  const height = heightOf(series, value);
  const isPlotted = height !== undefined || value === undefined;
  return isPlotted ? inWords(series, height) : clip(JSON.stringify(value), AXIS_CHARACTERS * 2);
}

function dataOf({ points }: ValueSeries, faultStep?: number, height = 0): uPlot.AlignedData {
  const run: uPlot.AlignedData = [points.map(({ step }) => step), points.map(({ value }) => value)];
  return uPlot.join([run, faultStep === undefined ? [[], []] : [[faultStep], [height]]]);
}

interface PlotProps {
  readonly series: ValueSeries;
  readonly label: string;
  /** Where the playhead is. */
  readonly step: number;
  /** Set while the playhead is on a fault: the value that it left, which no step has. */
  readonly fault?: { readonly value: unknown };
  onSeek(step: number): void;
}

export function Plot({ series, label, step, fault, onSeek }: PlotProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const seek = useRef(onSeek);
  const [pointed, setPointed] = useState<number>();
  const { points } = series;
  const broken = fault && heightOf(series, fault.value);
  const brokenAt = broken === undefined ? undefined : step;
  seek.current = onSeek;

  useEffect(() => {
    const element = frame.current as HTMLDivElement;
    const data = dataOf(series, brokenAt, broken);
    const plot = new uPlot(optionsFor(series, setPointed), data, element);
    const sizer = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    plot.over.addEventListener('click', ({ clientX }) => {
      const left = clientX - plot.over.getBoundingClientRect().left;
      seek.current(Math.round(plot.posToVal(left, 'x')));
    });
    sizer.observe(element);
    return () => {
      sizer.disconnect();
      plot.destroy();
    };
  }, [series, brokenAt, broken]);

  const first = points[0]?.step ?? 0;
  const share = (step - first) / ((points.at(-1)?.step ?? 0) - first || 1);
  const wanted = pointed ?? step;
  const latest = points.findLast((point) => point.step <= wanted);
  const isKnown = !series.isThinned && wanted <= (points.at(-1)?.step ?? 0);
  return (
    <figure class="plot">
      <div
        ref={frame}
        class="frame"
        role="img"
        aria-label={label}
        style={{ '--at': `${share * 100}%` }}
      />
      <figcaption class="dim">
        {series.measure === 'size' && 'members: '}
        {inWords(series, latest?.value)} at step {isKnown ? wanted : latest?.step}
        {fault && `; ${faultInWords(series, fault.value)} in the fault`}
        {series.problem && '; it stops where the log cannot be read'}
      </figcaption>
    </figure>
  );
}
