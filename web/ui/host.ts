// The element behind every tag. It holds no lab code: that loads when the element is first used.
import type { AnyLab } from './lab.ts';

/** Where Share and Embed point: the playground's page, and the folder that holds it and `embed/`. */
export interface Home {
  page?: string;
  folder?: string;
}

export type LabLoader = () => Promise<{ default: new (host: HTMLElement, home: Home) => AnyLab }>;

export function defineLabElement(tag: string, load: LabLoader, home: Home): void {
  // The script may be included twice, even from two addresses.
  if (customElements.get(tag)) return;

  class LabElement extends HTMLElement {
    #lab: Promise<AnyLab> | undefined;

    connectedCallback(): void {
      this.#lab ??= load().then(({ default: Lab }) => new Lab(this, home));
      this.#lab.then(
        (lab) => lab.setConnected(this.isConnected),
        (error) => {
          this.#lab = undefined;
          (this.shadowRoot ?? this.attachShadow({ mode: 'open' })).textContent =
            `${tag} did not load: ${error.message}`;
        },
      );
    }

    disconnectedCallback(): void {
      this.#lab?.then(
        (lab) => lab.setConnected(this.isConnected),
        () => {},
      );
    }
  }
  customElements.define(tag, LabElement);
}
