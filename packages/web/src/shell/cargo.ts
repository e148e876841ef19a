// What this page carries, and a copy of the page that carries something else.
import type { LogSource } from '@runelog/core';
import { blobOf, type LoadedLog, loadLog } from '../logs/files.ts';
import { CARGO_ID, type Cargo, pageHtml, SCRIPT_ID } from '../page.ts';

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

export const CARGO: Cargo = JSON.parse(textOf(CARGO_ID));

export function ownScript(): string {
  return textOf(SCRIPT_ID);
}

export function unpackCargo({ name, packed }: NonNullable<Cargo['log']>): Promise<LoadedLog> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return loadLog(name, new Blob([bytes]));
}

async function packed(source: LogSource): Promise<string> {
  const gzipped = blobOf(source).stream().pipeThrough(new CompressionStream('gzip'));
  const reader = new FileReader();
  const loaded = new Promise((resolve) => reader.addEventListener('loadend', resolve));
  reader.readAsDataURL(await new Response(gzipped).blob());
  await loaded;
  return `${reader.result}`.replace(/^.*?,/, '');
}

export async function pageWith(
  source: LogSource,
  name: string,
  at: number | 'fault',
): Promise<Blob> {
  const html = pageHtml(ownScript(), { ...CARGO, log: { name, packed: await packed(source), at } });
  return new Blob([html], { type: 'text/html' });
}
