// PGN and SGF cannot hold every character in a name or a comment. Those that they would lose are
// written as in HTML, `&#125;`, which other programs show as it stands.

/** Controls but a tab or a newline, half a surrogate pair, space at either end, and our own mark. */
const FRAGILE = /(?![\t\n])\p{Cc}|\p{Cs}|^\s|\s$|&(?=#\d)/gu;

const entityOf = (mark: string) => `&#${mark.codePointAt(0)};`;

/** `forbidden` finds the single characters that this place cannot hold either. */
export function escapeText(text: string, forbidden?: RegExp): string {
  const escaped = text.replace(FRAGILE, entityOf);
  return forbidden ? escaped.replace(forbidden, entityOf) : escaped;
}

export function unescapeText(text: string): string {
  return text
    .trim()
    .replace(/&#(\d{1,5});/g, (entity, code) =>
      code < 2 ** 16 ? String.fromCharCode(code) : entity,
    );
}
