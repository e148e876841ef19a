import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BIN, PURSE, workspace } from '../support/command.ts';

const space = workspace();
const PATIENCE = { timeout: 30_000, interval: 10 };
const SIMULATE = 'simulate designborne --games 150 --json';

function start(file, words) {
  const child = spawn(file, words, { cwd: space.folder, env: space.env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (data) => {
      output[stream] += data;
    });
  }
  onTestFinished(() => child.kill('SIGKILL'));
  return {
    child,
    says: (text) =>
      vi.waitFor(() => expect(output.stdout + output.stderr).toContain(text), PATIENCE),
    ended: once(child, 'close').then(([status]) => ({ status, ...output })),
  };
}

const runelog = (words) => start(process.execPath, [BIN, ...words.split(' ')]);

/** Listens on a free port of the loopback interface. */
async function listening() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port };
}

async function freePort() {
  const { server, port } = await listening();
  await once(server.close(), 'close');
  return port;
}

async function startRedis(givenPort) {
  const port = givenPort ?? (await freePort());
  const redis = start('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  await redis.says('Ready to accept');
  return { ...redis, port, url: `redis://127.0.0.1:${port}` };
}

/** The address of a way to Redis that breaks for good after so many writes of its client. */
async function breakingAfter(writes, redis) {
  const { server, port } = await listening();
  const sockets = [];
  let left = writes;
  const cut = () => {
    server.close();
    for (const socket of sockets) {
      socket.destroy();
    }
  };
  onTestFinished(cut);
  server.on('connection', (client) => {
    const upstream = connect(redis.port, '127.0.0.1');
    sockets.push(client.on('error', cut), upstream.on('error', cut));
    upstream.pipe(client);
    client.on('data', (data) => (left-- > 0 ? upstream.write(data) : cut()));
  });
  return `redis://127.0.0.1:${port}`;
}

async function startWorker(url, more = '') {
  const worker = runelog(`worker --queue ${url} --jobs 1${more}`);
  await worker.says('Working for');
  return worker;
}

describe('through a queue', () => {
  it('simulate gives exactly the local result, though a worker is killed in the middle of a job', async () => {
    const { url } = await startRedis();
    const [doomed] = [await startWorker(url), await startWorker(url)];
    const inspector = new Redis(url);
    onTestFinished(() => inspector.disconnect());
    const client = runelog(`${SIMULATE} --queue ${url}`);
    await doomed.says('Finished a batch');
    // Stopped first, so that it is known to hold a job when it dies.
    await vi.waitFor(async () => {
      doomed.child.kill('SIGCONT');
      await inspector.ping();
      doomed.child.kill('SIGSTOP');
      expect(await inspector.llen('bull:runelog:active')).toBe(2);
    }, PATIENCE);
    doomed.child.kill('SIGKILL');
    expect(await client.ended).toMatchObject({ status: 0, stdout: space.runelog(SIMULATE).stdout });
    const events = await inspector.xrange('bull:runelog:events', '-', '+');
    expect(events.flat(2)).toContain('stalled');
  });

  it("fuzz gives exactly the local result on a user's game, and sends no code or path", async () => {
    const { url } = await startRedis();
    const fuzz = `fuzz purse --rules ${PURSE} --runs 4500 --json`;
    const inspector = new Redis(url);
    onTestFinished(() => inspector.disconnect());
    const client = runelog(`${fuzz} --queue ${url}`);
    const [id] = await vi.waitFor(async () => {
      const waiting = await inspector.lrange('bull:runelog:wait', 0, -1);
      expect(waiting).not.toEqual([]);
      return waiting;
    }, PATIENCE);
    expect(JSON.parse(await inspector.hget(`bull:runelog:${id}`, 'data'))).toEqual({
      rules: { game: 'purse', version: 1, digest: expect.stringMatching(/^\w{8}$/) },
      batch: { kind: 'fuzz', seed: expect.any(String), runs: expect.any(Number) },
    });
    await startWorker(url, ` --rules ${PURSE}`);
    expect(await client.ended).toMatchObject({ status: 1, stdout: space.runelog(fuzz).stdout });
  });

  it.each([
    ['another version', 'version: 2'],
    ['the same version, edited', 'invariants: {}'],
  ])('a worker with %s refuses the job', async (_name, members) => {
    const { url } = await startRedis();
    space.write(
      'other.mjs',
      `import purse from ${JSON.stringify(PURSE)};\nexport default { ...purse, ${members} };`,
    );
    await startWorker(url, ' --rules other.mjs');
    expect(await runelog(`simulate purse --rules ${PURSE} --games 5 --queue ${url}`).ended).toEqual(
      {
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(
          /^runelog: A worker refused the job: it needs purse version 1 [^\n]+\n$/,
        ),
      },
    );
  });

  it('simulate gives exactly the local result, though Redis is restarted and forgets its jobs', async () => {
    const redis = await startRedis();
    const worker = await startWorker(redis.url);
    const client = runelog(`${SIMULATE} --queue ${redis.url}`);
    await worker.says('Finished a batch');
    redis.child.kill('SIGKILL');
    await redis.ended;
    await startRedis(redis.port);
    expect(await client.ended).toMatchObject({ status: 0, stdout: space.runelog(SIMULATE).stdout });
  });

  it('a worker finishes and exits on SIGTERM', async () => {
    const worker = await startWorker((await startRedis()).url);
    worker.child.kill('SIGTERM');
    expect((await worker.ended).status).toBe(0);
  });
});

describe('one clear line, and no wait without end', () => {
  async function expectGivesUp(client, message) {
    const { status, stderr } = await client.ended;
    expect(stderr.replace(/.*Ctrl-C stops early.\n/g, '')).toMatch(
      new RegExp(`^runelog: ${message}[^\\n]*\\n$`),
    );
    expect(stderr).not.toContain('secret');
    expect(status).toBe(3);
  }

  it.each([SIMULATE, 'fuzz designborne', 'worker'])(
    'when Redis is not there: %s',
    async (words) => {
      await expectGivesUp(
        runelog(`${words} --queue redis://:secret@127.0.0.1:${await freePort()}`),
        'Cannot reach Redis',
      );
    },
  );

  it('when what is there never answers', async () => {
    const { server, port } = await listening();
    onTestFinished(() => server.close());
    await expectGivesUp(
      runelog(`${SIMULATE} --queue redis://127.0.0.1:${port}`),
      'Cannot reach Redis.*does not answer',
    );
  });

  it('when there is no worker, and its jobs are taken back', async () => {
    const { url } = await startRedis();
    await expectGivesUp(runelog(`${SIMULATE} --queue ${url}`), 'No worker is on');
    const inspector = new Redis(url);
    onTestFinished(() => inspector.disconnect());
    expect(await inspector.llen('bull:runelog:wait')).toBe(0);
  });

  it('when Redis goes away in the middle', async () => {
    const redis = await startRedis();
    const worker = await startWorker(redis.url);
    const client = runelog(`simulate designborne --games 5000 --queue ${redis.url}`);
    await worker.says('Finished a batch');
    redis.child.kill('SIGKILL');
    await expectGivesUp(client, 'Cannot reach Redis.*was lost');
  });

  it('when the connection breaks at any moment of the opening or the first jobs', async () => {
    const redis = await startRedis();
    await startWorker(redis.url);
    const lanes = [0, 1, 2, 3].map(async (first) => {
      for (let writes = first; writes < 24; writes += 4) {
        const url = await breakingAfter(writes, redis);
        const client = runelog(`simulate designborne --games 5000 --queue ${url}`);
        await expectGivesUp(client, 'Cannot reach Redis');
      }
    });
    await Promise.all(lanes);
  }, 180_000);
});
