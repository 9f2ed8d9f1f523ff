export { viewerChanged } from './calls/api';
export { type Tag } from './calls/cache-tags';
export { selectClashQuestion, type ClashQuestion } from './calls/clash';
export { endpoint, type Action } from './calls/endpoint';
export { useDownload, useSend } from './calls/use-send';
export { failureMessage } from './failures/catalogue';
export { isFailure, isFinal, upgradeHintOf, type Failure } from './failures/failure';
export { toast } from './failures/toast';
export {
  pageRefreshed,
  selectSession,
  signedIn,
  signedOut,
  upgradeNeeded,
  type UpgradeWish,
} from './session/session';
export type { SessionPolicy } from './session/token-storage';
export { createStore, useAppDispatch, type AppDispatch, type Listener } from './store';
