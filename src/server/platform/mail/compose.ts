import type { SendMailOptions } from 'nodemailer';
import type { Services } from '../services.ts';
import { htmlOf } from './html.ts';
import { type Mail, type MailRow, mailOf } from './queue.ts';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
}

/** Given as a string, an address would be parsed as a list, and a comma in it would add a recipient. */
function mailbox(address: string, name = ''): { name: string; address: string } {
  return { name: oneLine(name), address: oneLine(address) };
}

function textOf({ paragraphs, tables = [], action, settingsUrl, unsubscribeUrl }: Mail, footer: string): string {
  const blocks = [
    ...paragraphs,
    ...tables.map(({ title, rows }) => [title, ...rows.map((row) => `  ${row.join(': ')}`)].join('\n')),
    action && `${action.label}:\n${action.url}`,
    `-- \n${footer}`,
    settingsUrl && `Choose what you are sent:\n${settingsUrl}`,
    unsubscribeUrl && `Unsubscribe:\n${unsubscribeUrl}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** One-click unsubscribing, as RFC 8058 has it. Folding would break the address, so the header goes as it is. */
function unsubscribeHeaders(url: string): SendMailOptions['headers'] {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${url.replace(/[^!-~]|[<>]/gu, encodeURIComponent)}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

function attachmentsOf({ calendar, file }: Mail): SendMailOptions['attachments'] {
  return [
    ...(calendar ? [{ filename: 'booking.ics', contentType: CALENDAR_TYPE, content: calendar }] : []),
    ...(file
      ? [{ filename: oneLine(file.name), contentType: file.contentType, content: Buffer.from(file.base64, 'base64') }]
      : []),
  ];
}

export function compose(row: MailRow, { mail: { from }, content: { company }, selfHosted }: Services): SendMailOptions {
  const mail = mailOf(row);
  // A restaurant's own server is not the company of the site content, and has none of its own.
  const sender = selfHosted ? 'Pangat' : company.name;
  const footer = selfHosted ? sender : `${sender}, ${company.address}`;
  return {
    // The same on every attempt, so that a mailbox can tell a repeat after a crash for what it is.
    messageId: `<${row.id}@${from.slice(from.lastIndexOf('@') + 1)}>`,
    from: mailbox(from, mail.onBehalfOf ? `${mail.onBehalfOf} via ${sender}` : sender),
    to: mailbox(mail.to),
    replyTo: mail.replyTo && mailbox(mail.replyTo),
    subject: oneLine(mail.subject),
    text: textOf(mail, footer),
    html: htmlOf(mail, mail.onBehalfOf ?? sender, footer),
    attachments: attachmentsOf(mail),
    // Keeps out-of-office replies away.
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(mail.unsubscribeUrl && unsubscribeHeaders(mail.unsubscribeUrl)),
    },
  };
}
