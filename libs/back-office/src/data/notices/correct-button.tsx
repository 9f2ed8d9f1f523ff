import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { useSend } from '@tw/api';
import { correctableOf, correctNotice, getCuratedNotice, type CuratedNotice } from '@tw/contract';
import { FormDialog } from '@tw/ui';
import { useState } from 'react';
import { staffAction } from '../../staff-calls';
import { reasonField } from '../reason-field';
import { correctionOf, fieldsFor, formOf } from './correction-form';

const useCorrect = staffAction(correctNotice, 'Notices');

function CorrectionDialog({ notice, onClose }: { notice: CuratedNotice; onClose: () => void }) {
  const correct = useCorrect();
  const [initial] = useState(() => formOf(notice));
  return (
    <FormDialog
      wide
      title="更正公告"
      submitLabel="保存更正"
      done="已更正"
      initial={initial}
      fields={[{ ...reasonField, kind: 'text' }, ...fieldsFor(notice)]}
      onSubmit={(form) =>
        correct({
          id: notice.id,
          values: correctionOf(notice, form),
          withdraw: notice.corrected.filter((name) => [form.withdraw].flat().includes(name)),
          reason: String(form.reason),
          seen: correctableOf(notice),
        })
      }
      onClose={onClose}
    >
      只保存改动过的字段，清空表示未知。
      {notice.sources.map((url, at) => (
        <Link
          key={url}
          href={url}
          target="_blank"
          rel="noreferrer"
          underline="always"
          sx={{ mr: 1 }}
        >
          对照原文{at > 0 && ` ${at + 1}`}
        </Link>
      ))}
    </FormDialog>
  );
}

export function CorrectButton({ id }: { id: number }) {
  const send = useSend();
  const [notice, setNotice] = useState<CuratedNotice>();
  // A failure is shown as a toast by the error middleware.
  const open = () => send(getCuratedNotice, { id }).then(setNotice, () => undefined);
  return (
    <>
      <Button onClick={open}>更正</Button>
      {notice && <CorrectionDialog notice={notice} onClose={() => setNotice(undefined)} />}
    </>
  );
}
