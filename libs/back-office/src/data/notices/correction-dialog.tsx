import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { type Action, useSend } from '@tw/api';
import {
  correctNotice,
  readClauses,
  valuesLike,
  type CuratedNotice,
  type NoticeCorrection,
  type TypedClauses,
} from '@tw/contract-curation';
import { type Field, FormDialog } from '@tw/ui/forms';
import { changeOfTerm, doubtLabels, labelAt, wordsOfChange } from '@tw/vocabulary';
import { useState } from 'react';
import { staffAction } from '../../staff-calls';
import { reasonField } from '../reason-field';
import { ClauseReading } from './clause-reading';
import {
  changedClauses,
  type CorrectionForm,
  correctionOf,
  fieldsFor,
  formOf,
} from './correction-form';

const correct = staffAction(correctNotice, 'Notices');

interface Props {
  notice: CuratedNotice;
  /** Null for the notice itself, and empty for a lot that is to be added. */
  lot: string | null;
  onLot: (lot: string | null) => void;
  onClose: () => void;
}

function ownFields(lot: string | null): Field<CorrectionForm>[] {
  if (lot === null) return [];
  if (lot === '') return [{ name: 'name', label: '标段名称', required: true, maxLength: 200 }];
  return [{ name: 'removed', label: '原文中没有这个标段，删除它', kind: 'switch' }];
}

/** A field's name may hold no dot, so the form spells a fact's path with colons. */
const respelt = (form: CorrectionForm, from: string, to: string): CorrectionForm =>
  Object.fromEntries(
    Object.entries(form).map(([name, value]) => [name.replaceAll(from, to), value]),
  );
const byPath = (form: CorrectionForm) => respelt(form, ':', '.');

export function CorrectionDialog({ notice, lot, onLot, onClose }: Props) {
  const send = useSend();
  const [initial] = useState(() => formOf(notice, lot));

  function hintFor(name: string, form: CorrectionForm) {
    const clause = name.replace('requirements.', '');
    const words = changedClauses(initial, form)[clause];
    if (words) return <ClauseReading name={clause as keyof TypedClauses} words={words} />;
    const change = changeOfTerm(notice.changedSince, name, lot);
    if (change) return `后续公告已改为 ${wordsOfChange(change).to}。若它有误，请更正那条公告`;
    const doubt = notice.facts.doubts.find((one) => one.field === name && one.lot === lot);
    return doubt && `${labelAt(name)}待核：${doubtLabels[doubt.reason]}`;
  }

  async function valuesOf(form: CorrectionForm): Promise<NoticeCorrection> {
    if (lot && form.removed) return { lots: [{ name: lot, removed: true }] };
    const clauses = changedClauses(initial, form);
    const read = Object.keys(clauses).length > 0 ? await send(readClauses, clauses) : {};
    const values = correctionOf(notice, lot, form, read);
    if (lot !== '') return values;
    return {
      lots: values.lots?.map((added) => ({ ...added, name: String(form.name), removed: false })),
    };
  }

  const save: Action<CorrectionForm, unknown> = async (form, context) => {
    const values = await valuesOf(form);
    const withdraw = notice.corrected.filter((name) => [form.withdraw].flat().includes(name));
    const seen = { values: valuesLike(values, notice) };
    return correct(
      { id: notice.id, values, withdraw, reason: String(form.reason) },
      { ...context, seen },
    );
  };

  const parts = [null, ...notice.facts.lots.map(({ name }) => name), ''];
  return (
    <FormDialog
      wide
      title={lot === null ? '更正公告' : lot === '' ? '新增标段' : `更正标段：${lot}`}
      submitLabel="保存更正"
      done="已更正"
      action={save}
      initial={respelt(initial, '.', ':')}
      toInput={byPath}
      fields={(form) => [
        { ...reasonField, kind: 'text' },
        ...ownFields(lot),
        ...fieldsFor(notice, lot).map((field) => ({
          ...field,
          name: field.name.replaceAll('.', ':'),
          hint: hintFor(field.name, byPath(form)) ?? field.hint,
        })),
      ]}
      onClose={onClose}
    >
      只保存改动过的字段，{lot === null ? '清空表示未知。' : '留空表示与整个公告相同。'}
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
      {notice.collection === 'notice' && (
        <div role="group" aria-label="更正哪一部分">
          {parts.map((part) => (
            <Button key={String(part)} disabled={part === lot} onClick={() => onLot(part)}>
              {part === null ? '整个公告' : part || '新增标段'}
            </Button>
          ))}
        </div>
      )}
    </FormDialog>
  );
}
