import { LayoutDashboard, type LucideIcon } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Permission } from '../../../domain/staff/permissions.ts';

export const SECTIONS = ['Sales', 'Restaurant'] as const;

export interface OfficePage {
  /** Where the sidebar leads. */
  path: string;
  /** A pattern for the pages beneath it, such as `:id`. */
  detail?: string;
  label: string;
  icon: LucideIcon;
  /** Null keeps it out of the sidebar. */
  section: (typeof SECTIONS)[number] | null;
  permission: Permission;
  Component: ComponentType;
  /** Drawn after the label in the sidebar. */
  Count?: ComponentType;
}

function load<Name extends string>(
  module: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await module())[name] }));
}

/** The routes and the sidebar are both made from this. */
export const PAGES: readonly OfficePage[] = [
  {
    path: '/dashboard',
    label: 'Dashboard',
    icon: LayoutDashboard,
    section: 'Sales',
    permission: 'reports.read',
    Component: load(() => import('../../features/dashboard/dashboard-page.tsx'), 'DashboardPage'),
  },
];
