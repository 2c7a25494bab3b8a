const LOOPBACK = /^https?:\/\/((.+\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;

/**
 * Whether a page may talk to a server. Pages on loopback always may, and so may programs, which
 * send no origin. `*` in the list allows every page.
 */
export function allowsOrigin(allowed: readonly string[], origin: string | undefined): boolean {
  if (origin === undefined || LOOPBACK.test(origin)) return true;
  const plain = (text: string) => text.toLowerCase().replace(/\/$/, '');
  return allowed.some((entry) => entry === '*' || plain(entry) === plain(origin));
}
