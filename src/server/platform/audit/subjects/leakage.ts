import type { AuditSubject } from '../subject.ts';

export const leakage: AuditSubject = {
  plumbing: ['lowered_bills', 'staff_incidents', 'staff_sum_gaps', 'staff_sum_marks', 'staff_sums'],
};
