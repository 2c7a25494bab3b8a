type Listener = (topic: string, message: string) => void;

const told = new Set<string>();
let listener: Listener = (_, message) => console.warn(`board-game: ${message}`);

/** Tells the developer of a slower way that had to be taken, once for each topic. */
export function warnOnce(topic: string, message: string): void {
  if (!told.has(topic)) listener(topic, message);
  told.add(topic);
}

/** A worker hands its warnings to the page, which hears them from every worker and says them once. */
export function forwardWarnings(to: Listener): void {
  listener = to;
}
