import type { TableRow } from '@runelog/core';
import type { Dialog, DialogRow } from '@runelog/player';
import type { JSX } from 'preact';
import { css } from '../look.ts';
import { Paragraphs, RowView } from '../parts/text.tsx';
import { type Input, useFocus } from './input.ts';

interface RowProps {
  readonly row: DialogRow;
  readonly index: number;
  readonly isSelected: boolean;
  /** The column in which the rows' notes begin. */
  readonly noteColumn: number;
  readonly input: Input;
}

function Field(props: {
  text: string;
  blank?: string;
  label: string;
  isFocused: boolean;
  input: Input;
}): JSX.Element {
  return (
    <input
      ref={useFocus<HTMLInputElement>(props.isFocused)}
      aria-label={props.label}
      autocomplete="off"
      spellcheck={false}
      value={props.text}
      placeholder={props.blank}
      onInput={({ currentTarget }) => props.input.type(currentTarget.value)}
    />
  );
}

function Arrow({ side, row, index, input }: RowProps & { side: -1 | 1 }): JSX.Element {
  return (
    <button
      type="button"
      class="arrow"
      tabIndex={-1}
      aria-label={`${row.label}: ${side < 0 ? 'previous' : 'next'}`}
      onClick={() => input.point({ kind: 'row', index, side }, true)}
    >
      {side < 0 ? '‹' : '›'}
    </button>
  );
}

function Choice(props: RowProps): JSX.Element {
  const { row, index, isSelected, noteColumn, input } = props;
  const { key, note, field, isAdjustable } = row;
  const point = (isClick: boolean) => () => input.point({ kind: 'row', index, side: 1 }, isClick);
  const focused = useFocus<HTMLButtonElement>(isSelected && !field);
  const label = note === undefined ? row.label : row.label.padEnd(noteColumn);
  return (
    <li class={isSelected ? 'choice selected' : 'choice'} onPointerMove={point(false)}>
      {field ? (
        <span class="field" onFocusIn={point(true)}>
          <span aria-hidden="true">{row.label}</span>
          <Field {...field} label={row.label} isFocused={isSelected} input={input} />
        </span>
      ) : (
        <button
          ref={focused}
          type="button"
          class="bare"
          tabIndex={isSelected ? 0 : -1}
          aria-description={row.detail}
          aria-keyshortcuts={key || undefined}
          onFocus={point(false)}
          onClick={point(true)}
        >
          {key && (
            <span class="key" aria-hidden="true">
              {key}
            </span>
          )}
          <RowView row={{ ...row, label: [label, note].filter(Boolean).join(' ') }} />
        </button>
      )}
      {isAdjustable && <Arrow {...props} side={-1} />}
      {isAdjustable && <Arrow {...props} side={1} />}
    </li>
  );
}

function Table({ rows: [head, ...rows] }: { rows: readonly TableRow[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {head?.cells.map((cell) => (
            <th scope="col">{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells, colour }) => (
          <tr style={{ color: css(colour) }}>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DialogView({ dialog, input }: { dialog: Dialog; input: Input }): JSX.Element {
  const { title, colour = 'sand', style, text, rows, selected, footer = [], typed } = dialog;
  const isNotice = selected === undefined && typed === undefined;
  const noteColumn = rows.reduce(
    (most, { label, note }) => (note === undefined ? most : Math.max(most, label.length + 2)),
    0,
  );
  const table = rows[selected ?? 0]?.table;
  return (
    <dialog
      open
      ref={useFocus<HTMLDialogElement>(isNotice)}
      class={`dialog ${style}`}
      style={{ '--accent': css(colour) }}
      tabIndex={-1}
      aria-labelledby="dialog-title"
      aria-describedby="dialog-text"
      onPointerUp={({ button }) =>
        isNotice && button === 0 && input.point({ kind: 'dialog' }, true)
      }
    >
      <h1 id="dialog-title">{title}</h1>
      <div id="dialog-text">
        <Paragraphs paragraphs={text} />
      </div>
      {typed !== undefined && <Field text={typed} label={title} isFocused input={input} />}
      <ul>
        {rows.map((row, index) =>
          selected === undefined ? (
            <li>
              <RowView row={row} />
            </li>
          ) : (
            <Choice
              row={row}
              index={index}
              isSelected={index === selected}
              noteColumn={noteColumn}
              input={input}
            />
          ),
        )}
      </ul>
      {footer.length > 0 && (
        <footer aria-live="polite">
          <Paragraphs paragraphs={footer} />
        </footer>
      )}
      {table && <Table rows={table} />}
    </dialog>
  );
}
