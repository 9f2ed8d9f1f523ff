import { cleanUpLater, newStore } from '@tw/server-platform/testing';
import { newInstallation } from './installation';

/** An installation for a spec file, on whichever database the run tests. */
export async function install(settings: Record<string, string> = {}) {
  const installation = await newInstallation({ ...(await newStore()), ...settings });
  cleanUpLater(installation.remove);
  return installation;
}
