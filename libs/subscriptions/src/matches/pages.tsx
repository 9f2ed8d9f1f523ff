import { SubscriptionsPage } from './subscriptions-page';

export const BiddingPage = () => <SubscriptionsPage type="bidding" />;
export const UpfrontPage = () => <SubscriptionsPage type="upfront" />;
export const ProposedPage = () => <SubscriptionsPage type="proposed" />;
export const OwnerPage = () => <SubscriptionsPage type="owner" />;
export const RivalPage = () => <SubscriptionsPage type="rival" />;
export const AgentPage = () => <SubscriptionsPage type="agent" />;
