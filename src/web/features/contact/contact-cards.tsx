import { Mail, MapPin, MessagesSquare, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SiteContent } from '../../../protocol/site-content.ts';
import { Heading } from '../../ui/site/heading.tsx';
import { IconCard } from '../../ui/site/icon-card.tsx';
import { SampleLabel } from '../../ui/site/sample-label.tsx';
import { Section } from '../../ui/site/section.tsx';
import { dialled } from './dialled.ts';

export function ContactCards({ content }: { content: SiteContent }): ReactElement {
  const { email, phone, chat, office } = content.contact;
  const cards = [
    { icon: Mail, title: 'Email Support', text: email.address, href: `mailto:${email.address}`, note: email.note },
    { icon: Phone, title: 'Phone Support', text: phone.number, href: dialled(phone.number), note: phone.hours },
    { icon: MessagesSquare, title: 'Live Chat', text: 'Start a chat', href: '/support', note: chat.note },
    { icon: MapPin, title: 'Visit Our Office', text: office.address, href: null, note: office.note },
  ];
  return (
    <Section>
      <Heading
        eyebrow="Reach us"
        title="Whichever way suits you"
        label={<SampleLabel confirmed={content.confirmed} />}
      />
      <div className="mt-10 grid grid-cols-1 gap-5 sm:grid-cols-2 xl:grid-cols-4">
        {cards.map(({ icon, title, text, href, note }) => (
          <IconCard key={title} icon={icon} title={title}>
            <p className="font-medium wrap-break-word">
              {href ? (
                <a href={href} className="link">
                  {text}
                </a>
              ) : (
                text
              )}
            </p>
            <p className="mt-1 text-[0.9375rem] text-muted">{note}</p>
          </IconCard>
        ))}
      </div>
    </Section>
  );
}
