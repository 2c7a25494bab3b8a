// `temp.xgc` has one comment to a line, in Rich Text Format, with the bytes 1 and 2 for a line's end.
import { decode } from '../../../../records/text.js';

const TOKEN = /\\([a-z]+)(-?\d+)? ?|((?:\\'[\da-f]{2})+)|\\(.)|([{}])|([^\\{}]+)/gis;

/** The groups that hold no text of the comment. */
const UNSEEN = /^(fonttbl|colortbl|stylesheet|info|pict|object)$/;

const MARKS = new Map(
  Object.entries({
    par: '\n',
    line: '\n',
    tab: '\t',
    emdash: '—',
    endash: '–',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    bullet: '•',
  }),
);

/** Windows's code pages by the `\fcharset` of a font. */
const CHARSETS: Record<string, string> = {
  128: 'shift_jis',
  129: 'euc-kr',
  134: 'gbk',
  136: 'big5',
  161: 'windows-1253',
  162: 'windows-1254',
  177: 'windows-1255',
  178: 'windows-1256',
  186: 'windows-1257',
  204: 'windows-1251',
  238: 'windows-1250',
};

export function parseComments(bytes: Uint8Array = new Uint8Array()): string[] {
  return decode(bytes)
    .trimEnd()
    .split('\r\n')
    .map((line) => line.replaceAll('\x01\x02', '\n'))
    .map((comment) => (comment.startsWith('{\\rtf') ? plainText(comment) : comment).trim());
}

function plainText(rtf: string): string {
  const charsets = new Map<string, string>();
  const outer: (typeof group)[] = [];
  let group = { unseen: false, font: '0', standIns: 1 };
  /** How many characters still stand in for the last `\u`, for readers without Unicode. */
  let skip = 0;
  let text = '';
  const add = (part: string) => {
    if (!group.unseen) text += part.slice(skip);
    skip = Math.max(skip - part.length, 0);
  };
  for (const [, word, number, escapes, symbol, brace, plain] of rtf.matchAll(TOKEN)) {
    if (brace === '{') outer.push({ ...group });
    else if (brace) group = outer.pop() ?? group;
    else if (plain) add(plain.replaceAll('\n', ''));
    else if (escapes) add(decodeEscapes(escapes, charsets.get(group.font)));
    else if (symbol === '*' || UNSEEN.test(word)) group.unseen = true;
    else if (symbol) add(symbol === '~' ? '\u00a0' : symbol === '-' ? '' : symbol);
    else if (word === 'f') group.font = number;
    else if (word === 'fcharset') charsets.set(group.font, CHARSETS[number]);
    else if (word === 'uc') group.standIns = Number(number);
    else if (word === 'u') {
      add(String.fromCharCode(Number(number)));
      skip = group.standIns;
    } else add(MARKS.get(word) ?? '');
  }
  return text;
}

function decodeEscapes(escapes: string, charset?: string): string {
  const bytes = Uint8Array.from(escapes.split("\\'").slice(1), (hex) => parseInt(hex, 16));
  return charset ? new TextDecoder(charset).decode(bytes) : decode(bytes);
}
