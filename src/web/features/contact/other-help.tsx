import { Handshake, Headset, PhoneCall } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { SiteContent } from '../../../protocol/site-content.ts';
import { Plate, SITE_CARD } from '../../ui/site/icon-card.tsx';
import { SampleLabel } from '../../ui/site/sample-label.tsx';
import { dialled } from './dialled.ts';

interface PanelProps {
  title: string;
  confirmed: boolean;
  children: ReactNode;
}

function Panel({ title, confirmed, children }: PanelProps): ReactElement {
  return (
    <section className={SITE_CARD}>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h2 className="text-[1.375rem]/7">{title}</h2>
        <SampleLabel confirmed={confirmed} />
      </div>
      {children}
    </section>
  );
}

export function OtherHelp({ content: { contact, confirmed } }: { content: SiteContent }): ReactElement {
  const desks = [
    { icon: Handshake, name: 'Sales Team', about: 'Plans, prices and moving over', number: contact.salesPhone },
    { icon: Headset, name: 'Technical Support', about: 'Tills, printers and bills', number: contact.supportPhone },
  ];
  return (
    <Panel title="Other Ways to Get Help" confirmed={confirmed}>
      <ul className="-mx-3 grid gap-1">
        {desks.map(({ icon, name, about, number }) => (
          <li key={name}>
            <a href={dialled(number)} className="flex items-center gap-4 rounded-card p-3 hover:bg-hover">
              <Plate icon={icon} />
              <span className="grid min-w-0">
                <span className="font-semibold">{name}</span>
                <span className="text-[0.9375rem] text-muted">{about}</span>
                <span className="flex items-center gap-1.5 font-medium text-brand">
                  <PhoneCall aria-hidden className="size-4 shrink-0" />
                  {number}
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function OfficeHours({ content: { contact, confirmed } }: { content: SiteContent }): ReactElement {
  return (
    <Panel title="Office Hours" confirmed={confirmed}>
      <dl>
        {contact.officeHours.map(({ days, hours }) => (
          <div key={days} className="flex flex-wrap justify-between gap-x-4 border-b py-3">
            <dt className="text-muted">{days}</dt>
            <dd className="font-medium">{hours}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-5 rounded-control bg-brand-soft px-4 py-3 text-[0.9375rem] font-medium text-on-brand-soft">
        {contact.emergencySupport}
      </p>
    </Panel>
  );
}
