import type { AuditSubject } from '../subject.ts';

export const counts: AuditSubject = {};
