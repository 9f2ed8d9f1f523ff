import { type Action, endpoint, toast } from '@tw/api';
import type { InputOf } from '@tw/contract';
import {
  createSubscription,
  pushPlan,
  subscriptionDraft,
  subscriptionPath,
  subscriptionTypes,
  updateSubscription,
  type Subscription,
  type SubscriptionType,
} from '@tw/contract-subscriptions';
import { useTracking } from '@tw/tracking';
import { useForm } from '@tw/ui/forms';
import type { NoticeQuery } from '@tw/vocabulary';
import { useNavigate } from 'react-router';
import { blankQuery, suggestedName, watchedNames } from './draft';

const create = endpoint(createSubscription).action(['Subscriptions']);
const update = endpoint(updateSubscription).action(['Subscriptions', 'Matches']);

export interface EditorProps {
  type: SubscriptionType;
  /** A saved subscription, or the query that a new one begins with. */
  start: Pick<Subscription, 'query'> & Partial<Pick<Subscription, 'id' | 'name' | 'push'>>;
  onClose: () => void;
}

export function useEditor({ type, start, onClose }: EditorProps) {
  const navigate = useNavigate();
  const tracking = useTracking();
  const { label, roles } = subscriptionTypes[type];
  const save: Action<InputOf<typeof createSubscription>, Pick<Subscription, 'id' | 'type'>> = (
    draft,
    context,
  ) => (start.id ? update({ ...draft, id: start.id }, context) : create(draft, context));

  const form = useForm({
    action: save,
    schema: subscriptionDraft,
    initial: { name: start.name ?? '', query: start.query, push: start.push ?? pushPlan.parse({}) },
    record: start,
    toInput: ({ name, query, push }) => ({
      name: name.trim() || suggestedName(query, type) || label,
      query,
      push,
    }),
    check: ({ query }) => ({
      query: roles.length > 0 && watchedNames(query, type).length === 0 && '请填写要监控的单位',
    }),
    onDone(saved, { query }) {
      tracking.keywords(saved.type, [...query.keywords, ...query.anyWords]);
      toast.success(`已保存到${subscriptionTypes[saved.type].label}`);
      onClose();
      return navigate(subscriptionPath(saved));
    },
  });

  // With no kind chosen, an upfront subscription would turn into one for every notice.
  const changeQuery = (query: NoticeQuery) =>
    form.set('query', query.kinds.length > 0 ? query : { ...query, kinds: blankQuery(type).kinds });

  return { form, changeQuery, suggestion: suggestedName(form.values.query, type) };
}
