import type { Button, KeyHelp } from '../display.ts';
import { keyName, keyNamed } from '../keys.ts';
import { widthOf } from '../text-layout.ts';
import type { Frame } from './frame.ts';

export function paintKeyBar(frame: Frame, keys: readonly KeyHelp[]): void {
  const y = frame.rows - 1;
  let x = 1;
  for (const { key: name, label } of keys) {
    const width = widthOf(name) + 1 + widthOf(label);
    const key = keyNamed(name);
    if (x + width <= frame.columns) {
      frame.zone({ x, y, width, height: 1 }, () =>
        key ? { kind: 'key', key } : { kind: 'nothing' },
      );
      x = frame.write(x, y, name, { colour: 'yellow', bold: true });
      x = frame.write(x + 1, y, label) + 2;
    }
  }
  frame.restyle(0, y, frame.columns, { wash: 'grey' });
}

interface Face {
  readonly button: Button;
  readonly key: string;
  readonly width: number;
}

/** A key that only says the label again, as Left does, is left out. */
function faceOf(button: Button, showsKey: boolean): Face {
  const name = button.key && showsKey ? keyName(button.key) : '';
  const key = name && !button.label.split(' ').includes(name) ? `${name} ` : '';
  return { button, key, width: widthOf(`[${key}${button.label}] `) };
}

const totalWidth = (faces: readonly Face[]): number =>
  faces.reduce((total, { width }) => total + width, 0);

/** Where one row will not hold the buttons they lose their keys, and then they take more rows. */
function rowsOf(buttons: readonly Button[], columns: number): Face[][] {
  const showsKeys = totalWidth(buttons.map((button) => faceOf(button, true))) <= columns;
  const rows: Face[][] = [];
  for (const face of buttons.map((button) => faceOf(button, showsKeys))) {
    const row = rows.at(-1);
    if (row && totalWidth([...row, face]) <= columns) {
      row.push(face);
    } else {
      rows.push([face]);
    }
  }
  return rows;
}

/** Sets them against the right edge, above the key bar. Returns how many rows they take. */
export function paintButtons(frame: Frame, buttons: readonly Button[]): number {
  const rows = rowsOf(buttons, frame.columns);
  for (const [index, faces] of rows.entries()) {
    const y = frame.rows - 1 - rows.length + index;
    let x = frame.columns - totalWidth(faces);
    for (const { button, key, width } of faces) {
      const style = { fill: 'shadow', colour: 'white' } as const;
      frame.write(x, y, `[${key}${button.label}]`, style);
      frame.write(x + 1, y, key, { ...style, colour: 'yellow', bold: true });
      frame.zone({ x, y, width: width - 1, height: 1 }, () => ({ kind: 'button', button }));
      x += width;
    }
  }
  return rows.length;
}
