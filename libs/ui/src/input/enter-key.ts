import type { KeyboardEvent } from 'react';

/** Safari ends the composition before it sends the key, and marks that key only with code 229. */
export const isComposing = (event: KeyboardEvent) =>
  event.nativeEvent.isComposing || event.keyCode === 229;

/** An `onKeyDown` for Enter, but not the Enter that confirms an IME's candidate. */
export const onEnter = (act: (event: KeyboardEvent) => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter' || isComposing(event)) return;
  event.preventDefault();
  act(event);
};
