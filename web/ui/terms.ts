// A narration's terms, in the colours of the things that they name.
import { html } from 'lit';

const term = (concept: string) => (text: string | number) => html`<b class="mono ${concept}">${text}</b>`;

export const key = term('key');
export const hash = term('hash');
export const slot = term('slot');
export const moved = term('moved');
export const collision = term('collision');
