import type { Colour, Row } from '@runelog/core';

export function gauge(label: string, value: number, max: number, colour: Colour): Row {
  return { label, value: `${value}/${max}`, bar: { value, max, colour } };
}
