export { fileButtonsFor, FileSummary, isBeingMade } from './file-row';
export { useCheckout, type OnPlaced } from './use-checkout';
export { useMailNotice } from './use-mail-notice';
