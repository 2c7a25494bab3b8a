import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Holds an element back until it comes near the screen, or until someone asks for its match. */
export class VisibilityController implements ReactiveController {
  release!: () => void;
  readonly released = new Promise<void>((resolve) => (this.release = resolve));
  #observer?: IntersectionObserver;

  constructor(private readonly host: ReactiveControllerHost & Element) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.release(),
      { rootMargin: '75%' },
    );
    this.#observer.observe(this.host);
    void this.released.then(() => this.hostDisconnected());
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
