export { FileButtons, FileChip, isBeingMade } from './file-status';
export { useCheckout, type OnPlaced } from './use-checkout';
export { useMailNotice } from './use-mail-notice';
