import type { AuditSubject } from '../subject.ts';

export const dashboards: AuditSubject = {};
