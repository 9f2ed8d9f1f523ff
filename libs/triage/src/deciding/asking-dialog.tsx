import type { Colleague } from '@tw/contract-bid-desk';
import {
  dropReason,
  dropReasonLabels,
  type DropReason,
  type TriageVerdict,
} from '@tw/contract-triage';
import { FormDialog } from '@tw/ui/forms';
import { requiredLine } from '@tw/vocabulary';
import { z } from 'zod';
import { ChoiceDialog } from './choice-dialog';

export type Question = 'reason' | 'note' | 'assignee';

const noted = z.object({ note: requiredLine('原因', 200) });

interface Props {
  question: Question;
  count: number;
  team: Colleague[];
  onReason: (reason: DropReason) => void;
  onVerdict: (verdict: TriageVerdict) => void;
  onClose: () => void;
}

/** What a decision still needs: its reason, or who is to have the project. */
export function AskingDialog({ question, count, team, onReason, onVerdict, onClose }: Props) {
  const these = count > 1 ? `这 ${count} 个项目` : '这个项目';
  if (question === 'note')
    return (
      <FormDialog
        title={`放弃${these}`}
        submitLabel="放弃"
        done={false}
        schema={noted}
        initial={{ note: '' }}
        fields={[{ name: 'note', label: '原因', required: true, autoFocus: true }]}
        action={async ({ note }: z.output<typeof noted>) =>
          onVerdict({ action: 'drop', reason: 'other', note })
        }
        onClose={onClose}
      />
    );
  const reasons = dropReason.options.map((reason) => ({
    label: dropReasonLabels[reason],
    choose: () => onReason(reason),
  }));
  const people = team.map(({ userId, name }) => ({
    label: name,
    choose: () => onVerdict({ action: 'assign', assigneeId: userId }),
  }));
  return question === 'reason' ? (
    <ChoiceDialog title={`为什么放弃${these}？`} choices={reasons} onClose={onClose} />
  ) : (
    <ChoiceDialog title={`把${these}指派给谁？`} choices={people} onClose={onClose} />
  );
}
