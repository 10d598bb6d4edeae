import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { KIND_RULES, LEAK_KINDS, type LeakKind } from '../../../domain/leakage/kinds.ts';
import { NOT_TO_BE_ADDED } from '../../../domain/leakage/wording.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { LeakageView, PersonView } from '../../../protocol/routes/leakage.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { counted } from '../../ui/report/words.ts';
import { Table, TBody, Td, THead, Th, Tr } from '../../ui/table.tsx';
import { figureText, shortRate, useEvidencePath } from './figures.ts';

/** Names stay in view while the figures scroll. */
const NAME = 'sticky left-0 z-1 min-w-32! wrap-anywhere';

function Figure({ person, kind, currency }: { person: PersonView; kind: LeakKind; currency: Currency }): ReactElement {
  const pathOf = useEvidencePath();
  const figure = person.figures[kind];
  if (figure.count === 0) return <span className="text-muted">–</span>;
  return (
    <>
      <Link to={pathOf(kind, person.staff_id)} className="link inline-block min-h-6 min-w-6">
        {figureText(kind, figure, currency)}
      </Link>
      {figure.rate !== null && <span className="block text-xs text-muted">{shortRate(kind, figure.rate)}</span>}
      {figure.stands_out && <Badge tone="warn">Worth a look</Badge>}
    </>
  );
}

export function PeopleTable({ report: { people, currency } }: { report: LeakageView }): ReactElement {
  return (
    <Card
      title="Everybody"
      description={`Each goes to whoever did it, not whoever allowed it. ${NOT_TO_BE_ADDED}`}
      flush
    >
      <Table label="Leakage by person">
        <THead>
          <Tr>
            <Th className={`${NAME} bg-canvas`}>Person</Th>
            {LEAK_KINDS.map((kind) => (
              <Th key={kind} numeric className="min-w-28 whitespace-normal!">
                {KIND_RULES[kind].label}
              </Th>
            ))}
          </Tr>
        </THead>
        <TBody>
          {people.map((person) => (
            <Tr key={person.staff_id}>
              <Td className={`${NAME} bg-surface`}>
                <span className="font-medium">{person.staff_name}</span>
                <span className="block text-xs text-muted">
                  {[person.role_name, counted(person.handled.bills, 'bill')].filter(Boolean).join(' · ')}
                </span>
              </Td>
              {LEAK_KINDS.map((kind) => (
                <Td key={kind} numeric>
                  <Figure person={person} kind={kind} currency={currency} />
                </Td>
              ))}
            </Tr>
          ))}
        </TBody>
      </Table>
    </Card>
  );
}
