// Saves in IndexedDB. A log is kept in pages, so that adding a step rewrites only the last one.
import { FileError, messageOf } from '@runelog/core';
import { type DBSchema, type IDBPDatabase, openDB, unwrap } from 'idb';

export interface SaveRecord {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly lastPlayed: Date;
}

interface Schema extends DBSchema {
  saves: { key: string; value: SaveRecord; indexes: { game: string } };
  pages: { key: [id: string, index: number]; value: Uint8Array<ArrayBuffer> };
}

export type Database = IDBPDatabase<Schema>;

const PAGE_BYTES = 4096;

let opening: Promise<Database> | undefined;

export function storageError(error: unknown): FileError {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return new FileError(
    isFull
      ? "This browser's storage is full. Free some disk space, or download and delete old saves."
      : `This browser cannot keep saves for this page: ${messageOf(error)}`,
  );
}

async function open(): Promise<Database> {
  return openDB<Schema>('runelog', 1, {
    upgrade(database) {
      database.createObjectStore('saves', { keyPath: 'id' }).createIndex('game', 'game');
      database.createObjectStore('pages');
    },
  });
}

export function database(): Promise<Database> {
  opening ??= open().catch((error) => Promise.reject(storageError(error)));
  return opening;
}

function pagesOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

export async function listSaves(game: string): Promise<SaveRecord[]> {
  const saves = await (await database()).getAllFromIndex('saves', 'game', game);
  return saves.sort((left, right) => right.lastPlayed.getTime() - left.lastPlayed.getTime());
}

export async function readSave(id: string): Promise<Uint8Array<ArrayBuffer>> {
  const pages = await (await database()).getAll('pages', pagesOf(id));
  return new Uint8Array(await new Blob(pages).arrayBuffer());
}

export interface Writing {
  readonly save: SaveRecord;
  readonly bytes: Uint8Array;
  /** What lies before this byte is in the store already. */
  readonly from: number;
  /** Also writes the save's record, and drops any pages past the end. Most steps need neither. */
  readonly isWhole: boolean;
  readonly durability: IDBTransactionDurability;
}

/** All or nothing. It is handed to the browser at once, so that closing the tab does not undo it. */
export async function writeSave(to: Database, writing: Writing): Promise<void> {
  const { save, bytes, from, isWhole, durability } = writing;
  // Every step comes here, so it does without idb's proxies and its promise for each request.
  const stores = isWhole ? ['saves', 'pages'] : ['pages'];
  const transaction = unwrap(to).transaction(stores, 'readwrite', { durability });
  const pages = transaction.objectStore('pages');
  const first = Math.floor(from / PAGE_BYTES);
  if (isWhole) {
    pages.delete(pagesOf(save.id, first));
    transaction.objectStore('saves').put(save);
  }
  for (let index = first; index * PAGE_BYTES < bytes.length; index += 1) {
    pages.put(bytes.slice(index * PAGE_BYTES, (index + 1) * PAGE_BYTES), [save.id, index]);
  }
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.addEventListener('complete', resolve);
    transaction.addEventListener('abort', () =>
      reject(storageError(transaction.error ?? 'a write was abandoned')),
    );
  });
}

export async function deleteSave(id: string): Promise<void> {
  const transaction = (await database()).transaction(['saves', 'pages'], 'readwrite');
  await Promise.all([
    transaction.objectStore('saves').delete(id),
    transaction.objectStore('pages').delete(pagesOf(id)),
    transaction.done,
  ]);
}
