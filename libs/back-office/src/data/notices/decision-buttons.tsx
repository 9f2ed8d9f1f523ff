import { mergeNotices, takeDownNotice } from '@tw/contract-curation';
import { FormButton } from '@tw/ui/forms';
import { staffAction } from '../../staff-calls';
import { reasonField } from '../reason-field';
import type { FoundNotice } from './use-found-notices';

const merge = staffAction(mergeNotices, 'Notices');
const takeDown = staffAction(takeDownNotice, 'Notices');

export function TakeDownButton({ notice: { id, title } }: { notice: FoundNotice }) {
  return (
    <FormButton
      danger
      label="下架"
      title="下架公告"
      submitLabel="下架"
      done="已下架"
      action={takeDown}
      initial={{ id, reason: '' }}
      fields={[reasonField]}
    >
      “{title}”将从查询、分析、导出和接口中消失，再次导入也不会出现。
    </FormButton>
  );
}

interface MergeProps {
  copy: FoundNotice;
  kept: FoundNotice;
  onMerged: () => void;
}

export function MergeButton({ copy, kept, onMerged }: MergeProps) {
  return (
    <FormButton
      label="并入此项"
      title="合并公告"
      submitLabel="合并"
      done="已合并"
      action={merge}
      initial={{ id: copy.id, keptId: kept.id, reason: '' }}
      fields={[reasonField]}
      onDone={onMerged}
    >
      保留 #{kept.id}“{kept.title}”。#{copy.id}{' '}
      不再单独出现，它的来源链接和会员的收藏转到保留的一条，它的字段只用来补缺。
    </FormButton>
  );
}
