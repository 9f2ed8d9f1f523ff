import { workbenchBase } from '@tw/contract';
import Cookies from 'js-cookie';

/** How a brand keeps and ends a session. */
export interface SessionPolicy {
  tokenCookie: string;
  /** Also in local storage, where it outlives the cookie's one day. */
  tokenInLocalStorage: boolean;
  /** How long the reason shows before a rejected token signs the member out; 0 for at once. */
  signInAgainDelayMs: number;
}

const path = workbenchBase;

export function tokenStorage({ tokenCookie: name, tokenInLocalStorage }: SessionPolicy) {
  const read = () => Cookies.get(name) ?? (tokenInLocalStorage ? localStorage.getItem(name) : null);

  function write(token: string) {
    Cookies.set(name, token, {
      expires: 1,
      path,
      sameSite: 'lax',
      secure: location.protocol === 'https:',
    });
    if (tokenInLocalStorage) localStorage.setItem(name, token);
  }

  /** Leaves alone a newer token, which another window has signed in with. */
  function forget(token: string | null) {
    if (read() !== token) return;
    Cookies.remove(name, { path });
    localStorage.removeItem(name);
  }

  return { read, write, forget };
}
