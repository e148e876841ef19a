import { clip } from '@runelog/core';
import type { ValueSeries } from '@runelog/inspector';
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

interface PlotProps {
  readonly series: ValueSeries;
  readonly label: string;
  /** Where the playhead is. */
  readonly step: number;
  onSeek(step: number): void;
}

export function Plot({ series, label, step, onSeek }: PlotProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const seek = useRef(onSeek);
  const [pointed, setPointed] = useState<number>();
  const { points } = series;
  seek.current = onSeek;

  useEffect(() => {
    const element = frame.current as HTMLDivElement;
    const data: uPlot.AlignedData = [
      points.map(({ step }) => step),
      points.map(({ value }) => value),
    ];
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
  }, [series]);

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
        {series.problem && '; it stops where the log cannot be read'}
      </figcaption>
    </figure>
  );
}
