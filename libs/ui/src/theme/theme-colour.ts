import Cookies from 'js-cookie';
import { useSyncExternalStore } from 'react';

const defaultColour = '#409EFF';

export const themeColours = [
  { name: '晴空蓝', value: defaultColour },
  { name: '拂晓蓝', value: '#1890FF' },
  { name: '藏青', value: '#304156' },
  { name: '墨黑', value: '#212121' },
  { name: '松石绿', value: '#11A983' },
  { name: '明青', value: '#13C2C2' },
  { name: '黛紫', value: '#6959CD' },
  { name: '朱红', value: '#F5222D' },
];

const watchers = new Set<() => void>();

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

function read() {
  const saved = Cookies.get('theme') ?? '';
  return /^#[0-9a-f]{6}$/i.test(saved) ? saved : defaultColour;
}

function choose(colour: string) {
  Cookies.set('theme', colour, { expires: 365, sameSite: 'lax' });
  for (const watcher of watchers) watcher();
}

/** The colour belongs to the browser and not to the session, so it lives in its cookie alone. */
export const useThemeColour = () => [useSyncExternalStore(watch, read), choose] as const;
