/** A browser may refuse storage; the page works without it. */
function storage<Value>(use: (store: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The visitor's own texts. Each has a key of its own, so that two tabs never undo each other's. */
export class Drafts {
  /** What this page has written, in case that could not be stored. */
  private readonly written = new Map<string, string>();

  /** The draft called `firstName` is stored under `key` itself. */
  constructor(
    private readonly key: string,
    readonly firstName: string,
  ) {}

  get names(): string[] {
    const stored = (storage((store) => Object.keys(store)) ?? []).flatMap((key) => {
      if (key === this.key) return this.firstName;
      return key.startsWith(`${this.key}:`) ? key.slice(this.key.length + 1) : [];
    });
    return [...new Set([...stored, ...this.written.keys()])].sort();
  }

  /** The one that was written last, if it is still there. */
  get latest(): string | undefined {
    const { names } = this;
    const name = storage((store) => store.getItem(`${this.key}.latest`));
    return names.find((known) => known === name) ?? names[0];
  }

  read(name: string): string {
    return this.written.get(name) ?? this.stored(name) ?? '';
  }

  /** Keeps the text under a name that no other text has, and gives that name. */
  add(wanted: string, text: string): string {
    const { names } = this;
    let name = wanted;
    for (let copy = 2; names.includes(name) && this.read(name) !== text; copy++) {
      name = `${wanted} (${copy})`;
    }
    return this.write(name, text);
  }

  /** If another tab has changed the draft from what it `was`, the text becomes a new one. */
  update(name: string, was: string, text: string): string {
    const isTheirs = !this.written.has(name) && (this.stored(name) ?? was) !== was;
    return isTheirs ? this.add(name, text) : this.write(name, text);
  }

  remove(name: string): void {
    this.written.delete(name);
    storage((store) => store.removeItem(this.keyOf(name)));
  }

  private write(name: string, text: string): string {
    const isStored = storage((store) => {
      store.setItem(this.keyOf(name), text);
      store.setItem(`${this.key}.latest`, name);
      return true;
    });
    if (isStored) this.written.delete(name);
    else this.written.set(name, text);
    return name;
  }

  private stored(name: string): string | undefined {
    return storage((store) => store.getItem(this.keyOf(name))) ?? undefined;
  }

  private keyOf(name: string): string {
    return name === this.firstName ? this.key : `${this.key}:${name}`;
  }
}
