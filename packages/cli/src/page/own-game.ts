// Loaded only for a page with --rules, since it loads a bundler.
import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { runInNewContext } from 'node:vm';
import { checkGame, messageOf, UsageError } from '@runelog/core';
import { LENT_MODULES } from '@runelog/web/lent-modules';
import { OWN_GAME, type OwnGame } from '@runelog/web/page';
import { build, type Plugin } from 'rolldown';

const ENTRY = 'runelog:entry';
/** Names that the bundle leaves free, and the function around it binds. */
const MODULES = '__runelogModules';
const GAME = '__runelogGame';

/** What a page and its worker both have, beyond the language, and a module may use as it loads. */
const WEB_GLOBALS = [
  'AbortController',
  'atob',
  'Blob',
  'btoa',
  'clearInterval',
  'clearTimeout',
  'crypto',
  'Event',
  'EventTarget',
  'navigator',
  'performance',
  'queueMicrotask',
  'setInterval',
  'setTimeout',
  'structuredClone',
  'TextDecoder',
  'TextEncoder',
  'URL',
  'URLSearchParams',
];

function virtualModules(path: string): Plugin {
  const sources = new Map([
    [ENTRY, `import game from ${JSON.stringify(resolve(path))}; ${GAME} = game;`],
    ...Object.entries(LENT_MODULES).map(([id, names]): [string, string] => [
      id,
      `export const { ${Object.keys(names).join(', ')} } = ${MODULES}['${id}'];`,
    ]),
  ]);
  return {
    name: 'runelog',
    resolveId: (id) => (sources.has(id) ? id : undefined),
    load: (id) => sources.get(id),
  };
}

/** The bundler's message, without its code and its drawing of the source. */
function reasonOf(error: unknown): string {
  const first = (error as { errors?: unknown[] }).errors?.[0] ?? error;
  const [line = ''] = stripVTControlCharacters(messageOf(first)).trim().split('\n');
  return line.replace(/^\[\w+\] (Error: )?/, '').replace(/\.$/, '');
}

async function bundle(path: string): Promise<string> {
  const missing: string[] = [];
  const { output } = await build({
    input: ENTRY,
    platform: 'browser',
    plugins: [virtualModules(path)],
    write: false,
    onLog: (_level, { code, exporter = '' }) => {
      if (code === 'UNRESOLVED_IMPORT') {
        missing.push(exporter);
      }
    },
    // Minifying also drops the comments and labels in which the bundler names each file.
    output: { codeSplitting: false, minify: true, keepNames: true, comments: { legal: true } },
  });
  const [name] = missing;
  if (name !== undefined) {
    throw new Error(
      `it imports ${name}, which ${isBuiltin(name) ? 'only Node has' : 'is missing'}`,
    );
  }
  const body = `"use strict";let ${GAME};\n${output[0].code}\nreturn ${GAME};`;
  return `globalThis.${OWN_GAME} = async (${MODULES}) => {${body}};`;
}

/** Loads it without Node's globals, so that the command fails, and not the page. */
async function tryOut(script: string, path: string): Promise<void> {
  const globals = Object.fromEntries(
    WEB_GLOBALS.map((name) => [name, Reflect.get(globalThis, name)]),
  );
  const load: OwnGame = runInNewContext(`globalThis.self = globalThis;${script}`, globals);
  checkGame(await load(LENT_MODULES), path);
}

/** A script that leaves the game of the module at `path` where a page looks for it. */
export async function bundled(path: string): Promise<string> {
  try {
    const script = await bundle(path);
    await tryOut(script, path);
    return script;
  } catch (error) {
    throw new UsageError(`${path} cannot run in a browser: ${reasonOf(error)}.`);
  }
}
