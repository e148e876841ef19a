// The writer's lock is held by the kernel, so a killed writer frees it at once and a suspended one
// keeps it. A lock file could do neither reliably. Readers never look at it.
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { FileError } from '@runelog/core';
import { codeOf, fileError } from './file-errors.ts';

export type Unlock = () => void;

/** Takes `flock` as part of `open` on macOS and the BSDs. Node has no name for it. */
const O_EXLOCK = 0x20;

/** Node versions pad a shorter abstract socket name differently; one of full length is the same. */
const SOCKET_NAME_BYTES = 108;

function listenOn(address: string): Promise<Unlock> {
  return new Promise((resolve, reject) => {
    const server = createServer((connection) => connection.destroy());
    server.once('error', reject);
    server.listen({ path: address, exclusive: true }, () => resolve(() => server.close()));
    server.unref();
  });
}

async function acquire(path: string, descriptor: number): Promise<Unlock> {
  // Naming the lock for the file itself makes it hold through links and renames.
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  const name = `runelog-${dev}-${ino}`;
  if (process.platform === 'linux' || process.platform === 'android') {
    return listenOn(`\0${name}`.padEnd(SOCKET_NAME_BYTES, '-'));
  }
  if (process.platform === 'win32') {
    return listenOn(`\\\\?\\pipe\\${name}`);
  }
  const locked = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
  return () => closeSync(locked);
}

export async function lockForWriting(path: string, descriptor: number): Promise<Unlock> {
  try {
    return await acquire(path, descriptor);
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE' || codeOf(error) === 'EAGAIN') {
      throw new FileError(`${path} is being played by another process. Quit that one first.`);
    }
    throw fileError('write', path, error);
  }
}
