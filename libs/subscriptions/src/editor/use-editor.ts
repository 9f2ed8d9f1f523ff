import { endpoint, failureMessage, toast } from '@tw/api';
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
import type { NoticeQuery } from '@tw/vocabulary';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { blankQuery, suggestedName, watchedNames } from './draft';

const { useMutation: useCreate } = endpoint(createSubscription).mutation({
  invalidates: ['Subscriptions'],
  quiet: true,
});
const { useMutation: useUpdate } = endpoint(updateSubscription).mutation({
  invalidates: ['Subscriptions', 'Matches'],
  quiet: true,
});

export interface EditorProps {
  type: SubscriptionType;
  /** A saved subscription, or the query that a new one begins with. */
  start: Pick<Subscription, 'query'> & Partial<Pick<Subscription, 'id' | 'name' | 'push'>>;
  onClose: () => void;
}

export function useEditor({ type, start, onClose }: EditorProps) {
  const navigate = useNavigate();
  const tracking = useTracking();
  const [create, creating] = useCreate();
  const [update, updating] = useUpdate();
  const [name, setName] = useState(start.name ?? '');
  const [query, setQuery] = useState(start.query);
  const [push, setPush] = useState(start.push ?? pushPlan.parse({}));
  const [seen] = useState(start);
  const [fault, setFault] = useState<string | null>(null);
  const suggestion = suggestedName(query, type);

  function changeQuery(changed: NoticeQuery) {
    // With no kind chosen, an upfront subscription would turn into one for every notice.
    setQuery(changed.kinds.length > 0 ? changed : { ...changed, kinds: blankQuery(type).kinds });
    setFault(null);
  }

  async function save() {
    const { label, roles } = subscriptionTypes[type];
    if (roles.length > 0 && watchedNames(query, type).length === 0)
      return setFault('请填写要监控的单位');
    const { data: draft, error } = subscriptionDraft.safeParse({
      name: name.trim() || suggestion || label,
      query,
      push,
    });
    if (!draft) return setFault(error.issues[0]?.message ?? null);

    const saved = await (start.id ? update({ ...draft, id: start.id, seen }) : create(draft));
    if (!saved.data) return setFault(failureMessage(saved.error));
    tracking.keywords(saved.data.type, [...query.keywords, ...query.anyWords]);
    toast.success(`已保存到${subscriptionTypes[saved.data.type].label}`);
    onClose();
    await navigate(subscriptionPath(saved.data));
  }

  const saving = creating.isLoading || updating.isLoading;
  return { name, setName, suggestion, query, changeQuery, push, setPush, fault, saving, save };
}
