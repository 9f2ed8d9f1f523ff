import { endpoint, signedIn, useAppDispatch, useSend } from '@tw/api';
import { getSignInOptions, type Call, type passwordSignIn } from '@tw/contract';
import type { z } from 'zod';

export const { useQuery: useSignInOptions } = endpoint(getSignInOptions).query({ quiet: true });

/** Sends any call that answers with a token, and starts that session. */
export function useSignIn() {
  const send = useSend();
  const dispatch = useAppDispatch();
  return async <Input extends z.ZodObject>(
    call: Call<Input, typeof passwordSignIn.output>,
    input: z.input<Input>,
  ) => {
    const general: Call<z.ZodObject, typeof passwordSignIn.output> = call;
    dispatch(signedIn(await send(general, input, { quiet: true })));
  };
}
