import { endpoint } from '@tw/api';
import { getUpload, importUpload, recheckUpload, type UploadChoices } from '@tw/contract-intake';
import { useState } from 'react';
import { staffMutation } from '../../staff-calls';
import { usePolling } from '../use-polling';
import { isUnderWay } from './upload-status';

// Quiet, so that asking through a restart of the server raises no toasts.
const useUploadQuery = endpoint(getUpload).query({ provides: ['Office'], quiet: true }).useQuery;
const useRecheck = staffMutation(recheckUpload);
const useImport = staffMutation(importUpload, 'Notices');

/** An upload as the server has it, so that a reload loses nothing, and the steps that move it on. */
export function useUpload(id: number) {
  const query = useUploadQuery({ id }, { refetchOnMountOrArgChange: true });
  const [[recheck], [start]] = [useRecheck(), useImport()];
  const [sent, setSent] = useState<{ over?: number; choices: UploadChoices }>();
  const revision = query.data?.revision;
  usePolling(query, query.data && isUnderWay(query.data), 700);

  const forgetIfRefused = ({ error }: { error?: unknown }) => error && setSent(undefined);

  return {
    query,
    /** Choices that the server has yet to confirm. The next change builds on them. */
    pending: sent && sent.over === revision ? sent.choices : undefined,
    choose(choices: UploadChoices) {
      setSent({ over: revision, choices });
      void recheck({ id, choices }).then(forgetIfRefused);
    },
    start: () => start({ id, revision: revision ?? 0 }).then(forgetIfRefused),
  };
}
