/** The text of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const QUOTED_LENGTH = 60;

/** Someone's text in quotes, cut to a length that suits a message. */
export function quote(text: unknown): string {
  const whole = String(text);
  return `"${whole.length > QUOTED_LENGTH ? `${whole.slice(0, QUOTED_LENGTH)}…` : whole}"`;
}

export function demand(kept: unknown, broken: string): asserts kept {
  if (!kept) throw new Error(broken);
}
