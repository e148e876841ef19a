import { counted } from '@runelog/core';
import {
  formatPath,
  foundRows,
  PAGE_ROWS,
  type StateRow,
  stateRows,
  type Unfolding,
  valueInBrief,
} from '@runelog/inspector';
import { clamp } from '@runelog/player';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Pane, type PartProps } from './bits.tsx';
import { FIELD_IDS } from './keys.ts';

/** With the row folded, unfolded, or showing more of its members. */
function toggled(open: Unfolding, { path, isOpen, more }: StateRow): Unfolding {
  const name = formatPath(path);
  const next = new Map(open);
  if (isOpen) {
    next.delete(name);
  } else {
    next.set(name, more ? (open.get(name) ?? PAGE_ROWS) * 2 : PAGE_ROWS);
  }
  return next;
}

interface ItemProps {
  readonly row: StateRow;
  readonly isTabStop: boolean;
  readonly isAsked: boolean;
  onFocus(): void;
  onToggle(): void;
  onAsk(): void;
  onKeyDown(event: KeyboardEvent): void;
}

function Item({
  row,
  isTabStop,
  isAsked,
  onFocus,
  onToggle,
  onAsk,
  onKeyDown,
}: ItemProps): JSX.Element {
  const { name, depth, value, isChanged, isOpen, more } = row;
  const click = ({ target }: MouseEvent): void => {
    const isValue = (target as Element).matches('.value');
    (more || (isOpen !== undefined && !isValue) ? onToggle : onAsk)();
  };
  return (
    <div
      role="treeitem"
      class={isChanged ? 'changed' : undefined}
      style={{ '--depth': depth }}
      tabIndex={isTabStop ? 0 : -1}
      aria-level={depth + 1}
      aria-expanded={isOpen}
      aria-selected={isAsked}
      aria-description={isChanged ? 'changed' : undefined}
      onFocus={onFocus}
      onClick={click}
      onKeyDown={onKeyDown}
    >
      {more ? (
        <span class="dim">and {counted(more, 'other')}</span>
      ) : (
        <>
          <span class="path">{name}</span>{' '}
          <span class={`value ${typeof value}`}>{valueInBrief(value)}</span>
        </>
      )}
    </div>
  );
}

export function StateTree({ viewing }: PartProps): JSX.Element {
  const { state, before } = viewing.side.reel.playhead;
  const [query, setQuery] = useState('');
  const [open, setOpen] = useState<Unfolding>(new Map());
  const [focused, setFocused] = useState(0);
  const tree = useRef<HTMLDivElement>(null);
  const { rows, isCut } = useMemo(() => {
    const pair = { state, before };
    return query.trim()
      ? foundRows(pair, open, query)
      : { rows: stateRows(pair, open), isCut: false };
  }, [state, before, open, query]);
  const asked = viewing.inquiry?.kind === 'why' && formatPath(viewing.inquiry.path);

  const focus = (index: number): void =>
    (tree.current?.children[clamp(index, 0, rows.length - 1)] as HTMLElement | undefined)?.focus();
  const toggle = (row: StateRow): void => setOpen(toggled(open, row));
  const keysAt = (row: StateRow, index: number): Record<string, () => void> => ({
    ArrowDown: () => focus(index + 1),
    ArrowUp: () => focus(index - 1),
    Home: () => focus(0),
    End: () => focus(Infinity),
    ArrowRight: () => (row.isOpen === false ? toggle(row) : focus(index + Number(row.isOpen ?? 0))),
    ArrowLeft: () =>
      row.isOpen
        ? toggle(row)
        : focus(
            rows.findLastIndex(
              ({ depth }, at) => at <= index && depth === Math.max(0, row.depth - 1),
            ),
          ),
    Enter: () => (row.more ? toggle(row) : viewing.ask(row.path)),
    Escape: () => (document.activeElement as HTMLElement).blur(),
  });
  const take = (event: KeyboardEvent, keys: Record<string, () => void>): void => {
    if (keys[event.key]) {
      event.preventDefault();
      keys[event.key]?.();
    }
  };

  const search = (
    <input
      id={FIELD_IDS.state}
      type="search"
      aria-label="Search the state"
      placeholder="Search names and values"
      autocomplete="off"
      value={query}
      onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      onKeyDown={(event) => take(event, { ArrowDown: () => focus(0), Enter: () => focus(0) })}
    />
  );
  return (
    <Pane name="State" class="state" tools={search}>
      <div ref={tree} role="tree" aria-label="The state. Enter asks why a value is so.">
        {rows.map((row, index) => (
          <Item
            row={row}
            isTabStop={index === Math.min(focused, rows.length - 1)}
            isAsked={!row.more && asked === formatPath(row.path)}
            onFocus={() => setFocused(index)}
            onToggle={() => toggle(row)}
            onAsk={() => viewing.ask(row.path)}
            onKeyDown={(event) => take(event, keysAt(row, index))}
          />
        ))}
      </div>
      {rows.length === 0 && <p class="entry dim">Nothing matches.</p>}
      {isCut && <p class="entry dim">Only the first {PAGE_ROWS} are shown. Add a word.</p>}
    </Pane>
  );
}
