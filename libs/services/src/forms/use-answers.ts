import { failureMessage } from '@tw/api';
import { formFaults, type Answers, type FormField } from '@tw/contract-services';
import { datesAreReal, useViewer } from '@tw/ui';
import { useId, useState } from 'react';

/** What the account already knows of the person who fills in a form. */
export function useKnownAnswers(): Answers {
  const { user, company } = useViewer();
  const name = company.name ?? '';
  return { contact: user.nickName ?? '', phone: user.phone, buyer: name, company: name };
}

/** A form's answers, checked as the server checks them. A refusal keeps what was typed. */
export function useAnswers(fields: readonly FormField[], initial: Answers) {
  const formId = useId();
  const [answers, setAnswers] = useState(initial);
  // Faults show from the first attempt on, and clear as they are mended.
  const [checked, setChecked] = useState<readonly FormField[]>([]);
  const [state, setState] = useState<{ busy?: true; refusal?: string }>({});
  const idOf = (name: string) => `${formId}${name}`;

  return {
    ...state,
    fields,
    answers,
    faults: formFaults(checked, answers),
    idOf,

    set: (name: string, value: string) =>
      setAnswers((before) => ({
        ...before,
        ...(name === 'province' && { city: '' }),
        [name]: value,
      })),

    reset() {
      setAnswers(initial);
      setChecked([]);
    },

    async submit(send: (answers: Answers) => Promise<unknown>, against = fields) {
      const holders = fields.map(({ name }) => document.getElementById(idOf(name))?.parentElement);
      if (state.busy || !holders.every((holder) => datesAreReal(holder ?? null))) return;
      setChecked(against);
      const [faulty] = Object.keys(formFaults(against, answers));
      if (faulty) return document.getElementById(idOf(faulty))?.focus();
      setState({ busy: true });
      try {
        await send(answers);
        setState({});
      } catch (error) {
        setState({ refusal: failureMessage(error) });
      }
    },
  };
}

export type AnswersState = ReturnType<typeof useAnswers>;
