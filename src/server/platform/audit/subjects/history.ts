import type { AuditSubject } from '../subject.ts';

export const history: AuditSubject = {};
