import type { AuditSubject } from '../subject.ts';

export const chains: AuditSubject = {
  actions: {
    'PUT /outlets/:id': 'Changed an outlet',
    'POST /outlets/:id/copy-settings': "Copied another outlet's settings",
    'POST /outlets/:id/close': 'Closed an outlet',
    'POST /outlets/:id/reopen': 'Reopened an outlet',
    'PUT /outlets/:id/menu': "Changed an outlet's menu",
    'PUT /outlet-menus': "Changed outlets' menus",
    'POST /menu-changes': 'Planned a menu change',
    'POST /menu-changes/:id/cancel': 'Cancelled a menu change',
  },
  plumbing: ['menu_change_alarms'],
  rules: {
    menu_overrides: { noun: 'Override' },
    menu_changes: { noun: 'Menu change', only: ['name', 'state', 'local_time', 'time_zone', 'line_count'] },
  },
};
