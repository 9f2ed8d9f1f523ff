import { enqueueSnackbar, type VariantType } from 'notistack';

const show = (variant: VariantType, autoHideDuration: number) => (text: string) =>
  void enqueueSnackbar(text, { variant, autoHideDuration, preventDuplicate: true });

/** One toast shows at a time: a new one replaces it, and a repeat is dropped. */
export const toast = {
  info: show('default', 1500),
  success: show('success', 1500),
  error: show('error', 3000),
  warning: show('warning', 5000),
};
