/**
 * Call it straight from a click. Safari refuses a write that begins after an `await`, but takes
 * an item whose text comes later.
 */
export async function copyText(text: Promise<string>): Promise<void> {
  if (!navigator.clipboard)
    throw new Error(`This page cannot reach the clipboard. Copy it from here: ${await text}`);
  const blob = text.then((words) => new Blob([words], { type: 'text/plain' }));
  await Promise.all([text, navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])]);
}
