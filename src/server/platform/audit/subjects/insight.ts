import type { AuditSubject } from '../subject.ts';

export const insight: AuditSubject = {};
