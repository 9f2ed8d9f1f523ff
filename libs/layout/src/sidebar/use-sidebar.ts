import Cookies from 'js-cookie';
import { useState, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router';

const cookie = 'sidebarStatus';

function device() {
  if (innerWidth < 992) return 'mobile';
  return innerWidth < 1400 ? 'smallDesktop' : 'desktop';
}

function watchWidth(changed: () => void) {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}

/** Open on a wide window unless the member has closed it; crossing a width threshold decides anew. */
export function useSidebar() {
  const current = useSyncExternalStore(watchWidth, device);
  const { key } = useLocation();
  const mobile = current === 'mobile';
  const [state, setState] = useState({
    device: current,
    key,
    open: current === 'desktop' && Cookies.get(cookie) !== '0',
    animated: false,
  });

  if (state.device !== current)
    setState({ device: current, key, open: current === 'desktop', animated: false });
  else if (mobile && state.key !== key) setState({ ...state, key, open: false });

  function toggle() {
    if (!mobile) Cookies.set(cookie, state.open ? '0' : '1', { sameSite: 'lax' });
    setState({ ...state, open: !state.open, animated: true });
  }

  return { mobile, open: state.open, animated: state.animated, toggle };
}

export type SidebarState = ReturnType<typeof useSidebar>;
