import { undoImportBatch } from '@tw/contract-intake';
import { ConfirmButton } from '@tw/ui/forms';
import { staffAction } from '../../staff-calls';

const undo = staffAction(undoImportBatch, 'Notices');

export function UndoButton({ batchId, name }: { batchId: number; name: string }) {
  return (
    <ConfirmButton danger label="撤销导入" done="正在撤销" action={undo} input={{ id: batchId }}>
      “{name}
      ”新增的公告将被删除，被它更新的公告恢复原样；其他批次也导入过的公告保留。再次导入后，会员的收藏和投标看板随之恢复。已发出的推送无法收回。
    </ConfirmButton>
  );
}
