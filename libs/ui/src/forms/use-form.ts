import { failureMessage, isFailure, toast, useAppDispatch, type Action } from '@tw/api';
import type { Seen } from '@tw/contract';
import { useId, useState, type SyntheticEvent } from 'react';
import { useForm as useHookForm, useWatch, type FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { datesAreReal } from '../input/real-dates';
import { faultsOf, placeFaults, type Faults } from './faults';

/** A field that has not been filled in holds null, which the schema then refuses. */
type Draft<Input> = { [Name in keyof Input]: Input[Name] | null };

export interface FormOptions<Values, Input, Output> {
  /** `endpoint(call).action(tags)`, whose schema checks the input, or any function of that shape. */
  action: Action<Input, Output>;
  /** For an action that is a plain function. */
  schema?: z.ZodType;
  initial: Values;
  toInput?: (values: NoInfer<Values>) => NoInfer<Draft<Input>>;
  /** Faults that the schema cannot know of, by field. */
  check?: (values: NoInfer<Values>) => Faults;
  /** The stored record that an `edit()` call saves over. It is sent as `seen`, as it was at first. */
  record?: Seen;
  /** The form outlives its saving: it shows the newest `initial` until it is typed into, and again once saved. */
  stays?: boolean;
  /** The toast on success. */
  done?: string | false;
  onDone?: (output: NoInfer<Output>, values: NoInfer<Values>) => unknown;
}

/** An edit needs its `record`, and values that are not the action's input need `toInput`. */
export type Complete<Values, Input> = ({ record: Seen } | { action: { isEdit?: false } }) &
  NoInfer<[Values] extends [Draft<Input>] ? unknown : { toInput: unknown }>;

/** What ties an input to one of a form's values. */
export interface Binding<Value = unknown> {
  name: string;
  value: Value;
  fault?: string;
  onChange: (value: Value) => void;
}

const reasonOf = (error: unknown) =>
  (isFailure(error) && error.kind === 'refused' && error.message) || failureMessage(error);

export function useFormOf<Values, Input, Output>(options: FormOptions<Values, Input, Output>) {
  const { action, schema = action.schema, initial, record = null, stays, done } = options;
  const inputOf = (values: Values) => (options.toInput?.(values) ?? values) as Input;
  const id = useId();
  const dispatch = useAppDispatch();
  const [held, hold] = useState(stays ? null : { initial, record });
  const opened = held ?? { initial, record };
  const place = (faults: Faults[]) => placeFaults(document.getElementById(id), faults);

  const form = useHookForm({
    values: { ...opened.initial } as FieldValues,
    resolver(typed) {
      const values = typed as Values;
      const errors = place([options.check?.(values) ?? {}, faultsOf(schema, inputOf(values))]);
      return Object.keys(errors).length > 0
        ? { errors, values: {} }
        : { errors: {}, values: typed };
    },
  });
  const values = useWatch({ control: form.control }) as Values;
  const { errors, isSubmitting, isDirty } = form.formState;
  const fail = (error: unknown) => form.setError('root', { message: reasonOf(error) });

  function set<Name extends keyof Values & string>(name: Name, value: Values[Name]) {
    hold(opened);
    if (errors.root?.type === 'validate') form.clearErrors('root');
    form.setValue<string>(name, value, { shouldDirty: true, shouldValidate: name in errors });
  }

  async function send(sent: Values) {
    const output = await action(inputOf(sent), { dispatch, seen: opened.record });
    // What was typed while a new entry was on its way is the start of the next one.
    if (stays && (record || JSON.stringify(form.getValues()) === JSON.stringify(sent))) {
      hold(null);
      form.reset({ ...initial } as FieldValues);
    }
    if (done) toast.success(done);
    await options.onDone?.(output, sent);
  }

  /** `choice` sets the values by which one button differs from another. */
  function submit(event: SyntheticEvent, choice: Partial<Values> = {}) {
    event.preventDefault();
    // React carries the event through a dialog's portal, to any form that the dialog stands in.
    event.stopPropagation();
    const element = document.getElementById(id);
    if (isSubmitting || !datesAreReal(element)) return;
    for (const [name, value] of Object.entries(choice)) form.setValue(name, value);
    void form.handleSubmit(
      (sent) => send(sent as Values).catch(fail),
      (faults) =>
        [...(element?.querySelectorAll<HTMLElement>('[name]') ?? [])]
          .find((input) => String(input.getAttribute('name')) in faults)
          ?.focus(),
    )();
  }

  /** Sends a call on the way to submitting, such as for an SMS code. Undefined if it failed. */
  async function attempt<StepInput, Reply>(step: Action<StepInput, Reply>, input: StepInput) {
    const faults = Object.entries(place([faultsOf(step.schema, input)]));
    form.clearErrors();
    for (const [name, fault] of faults) form.setError(name, fault);
    if (faults.length > 0) return undefined;
    return step(input, { dispatch, seen: null }).catch((error) => void fail(error));
  }

  const bind = <Name extends keyof Values & string>(name: Name): Binding<Values[Name]> => ({
    name,
    value: values[name],
    fault: errors[name]?.message as string | undefined,
    onChange: (value) => set(name, value),
  });

  const failure = errors.root?.message;
  return { id, values, bind, set, submit, attempt, failure, busy: isSubmitting, isDirty };
}

export type FormState<Values> = ReturnType<typeof useFormOf<Values, unknown, unknown>>;

/** Any form that has these texts among its values. */
export interface FormWith<Name extends string> extends Pick<FormState<object>, 'attempt'> {
  bind: (name: Name) => Omit<Binding<string>, 'value'> & { value: string | null | undefined };
}

/** Values that are checked as the server checks them, and kept when it refuses. */
export const useForm = <Values, Input, Output>(
  options: FormOptions<Values, Input, Output> & Complete<Values, Input>,
) => useFormOf<Values, Input, Output>(options);
