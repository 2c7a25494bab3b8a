// The trained weights of an engine: a gzipped file that lies beside its module.

export async function loadWeightsFile<Weights>(
  engine: string,
  url: URL,
  parse: (file: Blob) => Promise<Weights>,
): Promise<Weights> {
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (files && url.protocol === 'file:') return parse(new Blob([await files.readFile(url)]));
  const failure = `The ${engine} engine's weights did not load from ${url.href}`;
  const response = await fetch(url).catch((cause: Error) => {
    throw new Error(`${failure}: ${cause.message}`, { cause });
  });
  if (!response.ok) throw new Error(`${failure}: HTTP status ${response.status}.`);
  return parse(await response.blob()).catch((cause: unknown) => {
    throw new Error(`${failure}: the file is damaged.`, { cause });
  });
}

export async function unzipped(file: Blob): Promise<DataView> {
  const stream = file.stream().pipeThrough(new DecompressionStream('gzip'));
  return new DataView(await new Response(stream).arrayBuffer());
}
