import { FileError } from '../errors.ts';
import { DamagedLog } from './damage.ts';
import { asHeader, parseLine, trueSum } from './decode.ts';
import { type Line, type LogSource, linesFrom } from './lines.ts';
import { FORMAT_VERSION, type Header, type Position, positionAfterHeader } from './records.ts';

/** A position, with the byte offset of the line that comes next. */
export interface Bookmark {
  readonly position: Position;
  readonly offset: number;
}

/** A log whose header has been read and checked. */
export interface Log {
  readonly source: LogSource;
  readonly header: Header;
  /** Just after the header. */
  readonly top: Bookmark;
}

const HEADER_START = '{"runelog":';
const HOW_TO_MAKE_ONE = 'A log is written by "runelog play" or "runelog run".';

function firstLine(source: LogSource): Line {
  for (const line of linesFrom(source, 0)) {
    if (line.text !== '') {
      return line;
    }
  }
  throw new FileError(`${source.name} is empty. ${HOW_TO_MAKE_ONE}`);
}

function foreignFile(source: LogSource, text: string): FileError {
  if (text.replaceAll('\0', '').includes(HEADER_START) && text.includes('\0')) {
    return new FileError(`${source.name} is not UTF-8 text (is it UTF-16?). Save it as UTF-8.`);
  }
  return new FileError(
    `${source.name} is not a Runelog log: line 1 is not a log's header. ${HOW_TO_MAKE_ONE}`,
  );
}

export function readHeader(source: LogSource): Log {
  const { text, start, end, terminated } = firstLine(source);
  const fields = parseLine(text);
  const isCutHeader = !terminated && HEADER_START.startsWith(text);
  if (!text.startsWith(HEADER_START) && !isCutHeader && fields?.runelog === undefined) {
    throw foreignFile(source, text);
  }
  if (typeof fields?.runelog === 'number' && fields.runelog > FORMAT_VERSION) {
    throw new FileError(
      `${source.name} needs log format ${fields.runelog}, and this Runelog reads format ${FORMAT_VERSION}. Upgrade Runelog to open it.`,
    );
  }
  if (text.includes('}\r{')) {
    throw new FileError(`${source.name} ends its lines with CR alone. Save it with LF or CRLF.`);
  }
  const header = fields && asHeader(fields);
  const sum = trueSum(text, 0);
  if (!header || sum === undefined) {
    const problem = fields || terminated ? 'its header was altered' : 'its header is cut short';
    throw new DamagedLog(source, start, problem, -1);
  }
  const position = positionAfterHeader(header, sum);
  return { source, header, top: { position, offset: end } };
}
