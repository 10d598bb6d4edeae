import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { KIND_RULES, LEAK_KINDS } from '../../../domain/leakage/kinds.ts';
import { comparisonText, NO_FINDING } from '../../../domain/leakage/wording.ts';
import type { LeakageView } from '../../../protocol/routes/leakage.ts';
import { Card } from '../../ui/card.tsx';
import { useEvidencePath } from './figures.ts';

export function WorthALook({ report: { people } }: { report: LeakageView }): ReactElement {
  const pathOf = useEvidencePath();
  const marked = people.flatMap((person) =>
    LEAK_KINDS.filter((kind) => person.figures[kind].stands_out).map((kind) => ({ person, kind })),
  );
  if (marked.length === 0) {
    const isCompared = people.some(({ figures }) => LEAK_KINDS.some((kind) => figures[kind].peers));
    return (
      <Card title={isCompared ? 'Nothing stands out' : 'Too little to compare'}>
        <p className="text-muted">
          {isCompared
            ? 'Nobody is far enough from their colleagues, often enough, to rule out chance.'
            : 'People are compared once three of them have each handled 20 bills. Try a longer period.'}
        </p>
      </Card>
    );
  }
  return (
    <Card title="Worth a look" description={NO_FINDING} flush>
      <ul className="divide-y">
        {marked.map(({ person, kind }) => (
          <li key={`${person.staff_id} ${kind}`} className="px-4 py-3 wrap-anywhere sm:px-5">
            <Link to={pathOf(kind, person.staff_id)} className="link inline-block min-h-6 font-medium">
              {KIND_RULES[kind].label}: {person.staff_name}
            </Link>
            <p className="text-muted">{comparisonText(kind, person.figures[kind])}</p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
