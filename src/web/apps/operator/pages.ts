import {
  CreditCard,
  Inbox,
  LayoutDashboard,
  type LucideIcon,
  MessagesSquare,
  Newspaper,
  Send,
  Store,
  TicketPercent,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { MessagesPage } from '../../features/operator/messages-page.tsx';
import { OutboxPage } from '../../features/operator/outbox-page.tsx';
import { OverviewPage } from '../../features/operator/overview-page.tsx';
import { PromoCodesPage } from '../../features/operator/promo-codes-page.tsx';
import { RestaurantPage } from '../../features/operator/restaurant-page.tsx';
import { RestaurantsPage } from '../../features/operator/restaurants-page.tsx';
import { SubscribersPage } from '../../features/operator/subscribers-page.tsx';
import { SubscriptionsPage } from '../../features/operator/subscriptions-page.tsx';
import { DeskCount } from '../../features/support/desk-count.tsx';
import { DeskPage } from '../../features/support/desk-page.tsx';

export interface ConsolePage {
  path: string;
  label: string;
  icon: LucideIcon;
  Component: ComponentType;
  /** Draws `path/:id`. */
  Detail?: ComponentType;
  Count?: ComponentType;
  /** Absent from a self-hosted server. */
  hosted?: true;
}

export const PAGES: readonly ConsolePage[] = [
  { path: '/', label: 'Overview', icon: LayoutDashboard, Component: OverviewPage, hosted: true },
  {
    path: '/chats',
    label: 'Chats',
    icon: MessagesSquare,
    Component: DeskPage,
    Detail: DeskPage,
    Count: DeskCount,
    hosted: true,
  },
  { path: '/restaurants', label: 'Restaurants', icon: Store, Component: RestaurantsPage, Detail: RestaurantPage },
  { path: '/subscriptions', label: 'Subscriptions', icon: CreditCard, Component: SubscriptionsPage, hosted: true },
  { path: '/promo-codes', label: 'Promo codes', icon: TicketPercent, Component: PromoCodesPage, hosted: true },
  { path: '/messages', label: 'Contact messages', icon: Inbox, Component: MessagesPage, hosted: true },
  { path: '/subscribers', label: 'Subscribers', icon: Newspaper, Component: SubscribersPage, hosted: true },
  { path: '/outbox', label: 'Outbox', icon: Send, Component: OutboxPage },
];
