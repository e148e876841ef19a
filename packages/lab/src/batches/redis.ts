import { FileError, messageOf, UsageError } from '@runelog/core';
import { Redis } from 'ioredis';

const ANSWER_MS = 3000;

/** The address without its password, for messages. */
export function addressInWords(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^rediss?:$/.test(address.protocol) || address.host === '') {
    throw new UsageError(
      '--queue takes the address of a Redis server, such as redis://localhost:6379.',
    );
  }
  return `${address.protocol}//${address.host}`;
}

export function unreachable(url: string, cause: unknown): FileError {
  const reason = messageOf(cause).replace(/\.$/, '');
  return new FileError(
    `Cannot reach Redis at ${addressInWords(url)}: ${reason}. Start it, or check the address.`,
  );
}

/** The client library waits for a lost server without end, and this does not. */
export async function answerOf<Answer>(
  url: string,
  asked: Promise<Answer>,
  whySilent = 'the connection was lost',
): Promise<Answer> {
  const silence = new Promise<never>((_resolve, reject) => {
    setTimeout(reject, ANSWER_MS, whySilent).unref();
  });
  try {
    return await Promise.race([asked, silence]);
  } catch (error) {
    throw unreachable(url, error);
  }
}

export async function connect(url: string): Promise<Redis> {
  addressInWords(url);
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    connectTimeout: ANSWER_MS,
  });
  const failure = new Promise<never>((_resolve, reject) => {
    redis.on('error', (error: NodeJS.ErrnoException) => reject(error.message || error.code));
  });
  try {
    await answerOf(url, Promise.race([failure, redis.connect()]), 'it does not answer');
    return redis;
  } catch (error) {
    redis.disconnect();
    throw error;
  }
}
