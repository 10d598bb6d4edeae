import type { AuditSubject } from '../subject.ts';

export const chains: AuditSubject = {};
