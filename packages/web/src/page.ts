// The page as text. It needs neither a browser nor Node.

/** What a page may carry besides its script. */
export interface Cargo {
  /** A log to open at once: gzipped, and then in base 64. */
  readonly log?: { readonly name: string; readonly packed: string; readonly at: number | 'fault' };
  readonly version: string;
  readonly credits: readonly { name: string; role: string; url?: string }[];
  readonly tracker?: string;
}

export const SCRIPT_ID = 'script';
export const CARGO_ID = 'cargo';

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

/** The same JavaScript or JSON, with nothing in it that could end its element. */
function inert(code: string): string {
  return code.replace(/<(?=\/script|script|!--)/gi, '\\u003c');
}

export function pageHtml(script: string, cargo: Cargo): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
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
