import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, UsageError } from '@runelog/core';
import { codeOf } from '@runelog/store';

const LOOPBACK = '127.0.0.1';
/** Any other name may be a stranger's site that has been pointed at this machine. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const PAGE_PATH = /^\/(index\.html)?(\?.*)?$/;

function refusalOf({ headers, method, url = '' }: IncomingMessage): [number, string] | undefined {
  if (!LOOPBACK_HOST.test(headers.host ?? '')) {
    return [403, `Runelog answers only as ${LOOPBACK} or localhost.`];
  }
  if (method !== 'GET' && method !== 'HEAD') {
    return [405, 'The page can only be read.'];
  }
  return PAGE_PATH.test(url) ? undefined : [404, 'The page is at /.'];
}

function answer(request: IncomingMessage, response: ServerResponse, html: string): void {
  const [status, body] = refusalOf(request) ?? [200, html];
  response.writeHead(status, {
    'Content-Type': `text/${status === 200 ? 'html' : 'plain'}; charset=utf-8`,
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
    Allow: 'GET, HEAD',
  });
  response.end(body);
}

function cannotListen(port: number, error: unknown): UsageError {
  return new UsageError(
    codeOf(error) === 'EADDRINUSE'
      ? `Port ${port} is in use. If Runelog is on it, open http://${LOOPBACK}:${port}/. Otherwise free it, or choose another with --port; a browser keeps separate saves for each port.`
      : `Cannot serve on port ${port}: ${messageOf(error)}. Choose another with --port.`,
  );
}

/** Serves the page until the process ends. */
export async function serve(html: string, wanted: number): Promise<{ url: string; port: number }> {
  const server = createServer((request, response) => answer(request, response, html));
  try {
    await once(server.listen(wanted, LOOPBACK), 'listening');
  } catch (error) {
    throw cannotListen(wanted, error);
  }
  const { address, port } = server.address() as AddressInfo;
  return { url: `http://${address}:${port}/`, port };
}
