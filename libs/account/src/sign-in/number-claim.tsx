import Box from '@mui/material/Box';
import { isFailure } from '@tw/api';
import { numberInUse, type NumberClaim } from '@tw/contract';
import { useState } from 'react';

const answers: Record<NumberClaim, string> = {
  keep: '是我本人，继续使用这个子账号',
  reclaim: '不是我，收回号码并注册自己的账号',
};

/** Asks the number's holder about a sub-account under it, once the server has named one. */
export function useNumberClaim() {
  const [invitedBy, setInvitedBy] = useState<string>();
  const [claim, setClaim] = useState<NumberClaim>();

  function noteRefusal(error: unknown): never {
    const named = numberInUse.safeParse(isFailure(error) && error.data).data;
    if (named) setInvitedBy(named.invitedBy);
    throw error;
  }

  const question = invitedBy && (
    <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, display: 'grid', gap: 0.5 }}>
      <legend>您接受过{invitedBy}的邀请吗？主账号可以查看子账号的订阅和浏览记录。</legend>
      {(Object.keys(answers) as NumberClaim[]).map((answer) => (
        <label key={answer}>
          <input
            type="radio"
            name="claim"
            checked={claim === answer}
            onChange={() => setClaim(answer)}
          />{' '}
          {answers[answer]}
        </label>
      ))}
    </Box>
  );
  return { claim, question, noteRefusal };
}
