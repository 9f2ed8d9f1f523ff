export const choicesOf = (values: readonly string[], blank = '未填写') => ({
  '': blank,
  ...Object.fromEntries(values.map((value) => [value, value])),
});

/** A question that may be left open, as the value of a choice. */
export const answerChoices = (yes: string, no: string) => ({ '': '未填写', true: yes, false: no });
export const toAnswer = (value: boolean | null) => String(value ?? '');
export const fromAnswer = (answer: string) => (answer === '' ? null : answer === 'true');
