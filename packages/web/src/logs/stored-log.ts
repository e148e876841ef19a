import type { HeldLog, LogSource } from '@runelog/core';
import { type Database, database, readSave, type SaveRecord, writeSave } from './database.ts';
import { lockSave } from './lock.ts';

/** How stale the time that a save was last played may be. */
const STAMP_MS = 2000;

/** Is told when a write that was already shown to the player turns out to have failed. */
type OnFailure = (error: unknown) => void;

export function fileNameOf({ game, name }: Pick<SaveRecord, 'game' | 'name'>): string {
  return `${name || game}.jsonl`;
}

/** A save that this tab is writing: all of it in memory, and each step sent on to the store. */
export class StoredLog implements HeldLog {
  readonly source: LogSource;
  readonly #database: Database;
  readonly #save: SaveRecord;
  readonly #unlock: () => void;
  readonly #onFailure: OnFailure;
  #bytes: Uint8Array;
  #size: number;
  /** How much the store is known to have. A write starts from here, so a failed one leaves no hole. */
  #stored: number;
  #stampedAt = 0;
  #failure: unknown;

  private constructor(
    held: { database: Database; save: SaveRecord; unlock: () => void; bytes: Uint8Array },
    onFailure: OnFailure,
  ) {
    const size = (): number => this.#size;
    this.#database = held.database;
    this.#save = held.save;
    this.#unlock = held.unlock;
    this.#onFailure = onFailure;
    this.#bytes = held.bytes;
    this.#size = held.bytes.length;
    this.#stored = this.#size;
    this.source = {
      name: fileNameOf(held.save),
      get size() {
        return size();
      },
      read: (offset, length) => this.#bytes.subarray(offset, Math.min(offset + length, size())),
    };
  }

  /** Locks the save and reads it. One that is not in the store yet is empty. */
  static async open(save: SaveRecord, onFailure: OnFailure): Promise<StoredLog> {
    const unlock = await lockSave(save.id);
    try {
      const held = { database: await database(), save, unlock, bytes: await readSave(save.id) };
      return new StoredLog(held, onFailure);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Once a write has failed, no step is taken until all before it is stored. */
  append(bytes: Uint8Array): void {
    const failure = this.#failure;
    if (!failure) {
      this.#add(bytes);
    }
    this.#write('relaxed').catch((error) => {
      if (!this.#failure) {
        this.#failure = error;
        this.#onFailure(error);
      }
    });
    if (failure) {
      throw failure;
    }
  }

  truncate(offset: number): void {
    this.#size = Math.min(this.#size, offset);
    this.#stored = Math.min(this.#stored, offset);
  }

  flush(): Promise<void> {
    return this.#write('strict');
  }

  /** Whoever locks it next reads it after every write that was begun here. */
  close(): void {
    this.#unlock();
  }

  #add(bytes: Uint8Array): void {
    if (this.#size + bytes.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#size + bytes.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(bytes, this.#size);
    this.#size += bytes.length;
  }

  async #write(durability: IDBTransactionDurability): Promise<void> {
    const bytes = this.#bytes.subarray(0, this.#size);
    const save = { ...this.#save, lastPlayed: new Date() };
    const isWhole = save.lastPlayed.getTime() - this.#stampedAt > STAMP_MS;
    await writeSave(this.#database, { save, bytes, from: this.#stored, isWhole, durability });
    this.#stampedAt = isWhole ? save.lastPlayed.getTime() : this.#stampedAt;
    this.#stored = bytes.length;
    this.#failure = undefined;
  }
}
