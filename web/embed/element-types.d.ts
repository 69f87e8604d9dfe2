/** What a lab reports whenever the reader changes an input or the step. Passwords and keys are left out. */
export type HashlabChangeEvent = CustomEvent<{ state: Record<string, string>; step: number }>;

declare global {
  interface GlobalEventHandlersEventMap {
    'hashlab-change': HashlabChangeEvent;
  }
}
