import type { AuditSubject } from '../subject.ts';

export const salesFacts: AuditSubject = {};
