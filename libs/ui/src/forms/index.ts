export { CheckInput, ChoiceInput } from './choice-inputs';
export { Fields, type Field } from './fields';
export { Form, FormFailure } from './form';
export { ConfirmButton, FormButton } from './form-buttons';
export { FormDialog } from './form-dialog';
export { TextInput, type TextProps } from './text-input';
export { useForm, type Binding, type FormState, type FormWith } from './use-form';
