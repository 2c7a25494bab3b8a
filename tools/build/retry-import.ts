// A browser may remember that a module's download failed, and fail every later import of that URL
// and of each module that imports it. So such a module is loaded again under another URL.

const STATIC_IMPORT = /(?<=\bfrom\s*|\bimport\s*)["'](\.[^"']*\.js)["']/g;

/** For each module that failed, the URL at which it loaded in the end. */
const standIns = new Map<string, Promise<string>>();

function standIn(url: string): Promise<string> {
  const found = standIns.get(url) ?? loadAgain(url);
  standIns.set(url, found);
  found.catch(() => standIns.delete(url));
  return found;
}

async function loadAgain(url: string): Promise<string> {
  let fresh = `${url}?${Math.random()}`;
  const response = await fetch(fresh);
  if (!response.ok)
    throw new TypeError(`Could not fetch ${url}: the server answered ${response.status}.`);
  let code = await response.text();
  let isRewritten = false;
  for (const [written, path] of code.matchAll(STATIC_IMPORT)) {
    const { href } = new URL(path, url);
    const working = await import(href).then(
      () => href,
      () => standIn(href),
    );
    isRewritten ||= working !== href;
    code = code.replace(written, JSON.stringify(working));
  }
  // A module that imports a stand-in must say so in its text, so it runs from a blob.
  const own = code.replaceAll(['import', 'meta', 'url'].join('.'), JSON.stringify(url));
  if (isRewritten) fresh = URL.createObjectURL(new Blob([own], { type: 'text/javascript' }));
  await import(fresh);
  return fresh;
}

export const retry = async (url: string): Promise<unknown> => import(await standIn(url));
