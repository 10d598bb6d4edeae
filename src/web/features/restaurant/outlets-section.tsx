import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCan, useUser } from '../../platform/office.ts';
import { buttonClass } from '../../ui/button.tsx';
import { counted } from '../../ui/report/words.ts';
import { Section } from './settings-sections.tsx';

export function OutletsSection(): ReactElement | null {
  const open = useUser().outlets.filter(({ closed }) => !closed);
  if (!useCan('reports.read')) return null;
  return (
    <Section title="Outlets" description="They share the menu. Each has its own settings, tables, tills and books.">
      <p className="self-center">You have {counted(open.length, 'open outlet')}.</p>
      <Link to="/outlets" className={buttonClass({ className: 'justify-self-start sm:justify-self-end' })}>
        Add or manage outlets
      </Link>
    </Section>
  );
}
