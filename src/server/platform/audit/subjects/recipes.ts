import type { AuditSubject } from '../subject.ts';

export const recipes: AuditSubject = {};
