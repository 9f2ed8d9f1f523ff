import { toast } from '@tw/api';

export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast.success('已复制');
  } catch {
    // A page served over plain HTTP has no clipboard.
    toast.error('无法自动复制，请选中后手动复制');
  }
}
