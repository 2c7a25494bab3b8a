/** Gives numbers from 0 up to but not including 1. */
export type Random = () => number;

/** A fast generator for searches and playouts (SplitMix32). The match's dice do not use it. */
export function seededRandom(seed: number = Math.random() * 2 ** 32): Random {
  let counter = Math.imul(seed | 0, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}
