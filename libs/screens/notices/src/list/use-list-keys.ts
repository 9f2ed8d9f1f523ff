import { useEffect, useEffectEvent, type RefObject } from 'react';

const takesKeys =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=dialog], [role=menu], [role=listbox]';

/** Runs `act` on each plain key that is not meant for a field, a menu or a dialog. It returns whether it used the key. */
export function useShortcut(act: (key: string, event: KeyboardEvent) => boolean, isOn = true) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Safari marks the key that ends a composition only with code 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.target instanceof Element && event.target.closest(takesKeys)) return;
    if (act(event.key.toLowerCase(), event)) event.preventDefault();
  });
  useEffect(() => {
    if (!isOn) return;
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [isOn]);
}

/** Moves the focus between the rows of a list, each of which takes it on its first link. */
export function rowFocus(list: RefObject<HTMLElement | null>) {
  const rows = () => [...(list.current?.children ?? [])];
  return {
    /** The position of the row that holds the focus, or -1. */
    current: () => rows().findIndex((row) => row.contains(document.activeElement)),
    moveTo: (position: number) => rows()[position]?.querySelector('a')?.focus(),
  };
}
