// The page as text. It needs neither a browser nor Node.

/** A step, the first fault, or the nth. */
export type Opening = number | 'fault' | `fault:${number}`;

/** What a page may carry besides its script. */
export interface Cargo {
  /** A log to open at once: gzipped, and then in base 64. */
  readonly log?: { readonly name: string; readonly packed: string; readonly at: Opening };
  readonly version: string;
  readonly credits: readonly { name: string; role: string; url?: string }[];
  readonly tracker?: string;
}

export const SCRIPT_ID = 'script';
export const CARGO_ID = 'cargo';

/** A page holds a whole log in memory. The command line has no such limit. */
export const MOST_LOG_BYTES = 1024 * 1024 * 1024;

/** The global in which the start of a page's script may leave an `OwnGame`. */
export const OWN_GAME = 'runelogOwnGame';

/** Runs a user's module, given what it may import by name, and gives its default export. */
export type OwnGame = (modules: Readonly<Record<string, object>>) => Promise<unknown>;

/** Nothing may be fetched from anywhere, whatever a log or a library asks for. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'worker-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In a page that carries no log, and so may be replaced by a newer one. */
export const SITE_MARK = '<meta name="generator" content="Runelog site">';

/**
 * The same JavaScript or JSON, with no tag in it that could end its element or keep it open. It is
 * the letter that is escaped, since the "<" may be an operator or a part of a pattern's syntax,
 * while an escaped letter means the same in a name, a string and a pattern.
 */
function inert(code: string): string {
  return code.replace(/(?<=<\/?)s(?=cript)/gi, (letter) =>
    letter === 's' ? '\\u0073' : '\\u0053',
  );
}

export function pageHtml(script: string, cargo: Cargo): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">${cargo.log ? '' : `\n${SITE_MARK}`}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<link rel="icon" href="data:,">
<title>Runelog</title>
</head>
<body>
<noscript>Runelog needs JavaScript.</noscript>
<script type="application/json" id="${CARGO_ID}">${inert(JSON.stringify(cargo))}</script>
<script id="${SCRIPT_ID}">${inert(script)}</script>
</body>
</html>
`;
}
