import { toDecimalText } from '../money/codec.ts';
import type { Account } from './accounts.ts';
import type { Voucher } from './vouchers.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

/** XML has no way to write most control characters. All that is not ASCII is a reference, so no encoding can be mistaken. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']|[^ -~]/gu, (character) => ENTITIES[character] ?? `&#${character.codePointAt(0)};`);
}

function tag(name: string, text: string): string {
  return `<${name}>${escaped(text)}</${name}>`;
}

function* envelope<Item>(report: string, items: Iterable<Item>, write: (item: Item) => string): Generator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<ENVELOPE>\n<HEADER>${tag('TALLYREQUEST', 'Import Data')}</HEADER>\n`;
  yield `<BODY><IMPORTDATA>\n<REQUESTDESC>${tag('REPORTNAME', report)}</REQUESTDESC>\n<REQUESTDATA>\n`;
  for (const item of items) yield `<TALLYMESSAGE>${write(item)}</TALLYMESSAGE>\n`;
  yield '</REQUESTDATA>\n</IMPORTDATA></BODY>\n</ENVELOPE>\n';
}

/** Tally's names ignore case, and accounts that were given one name are one ledger. */
export function tallyMasters(accounts: readonly Account[]): Generator<string> {
  const byName = new Map(accounts.toReversed().map((account) => [account.name.toLowerCase(), account]));
  return envelope('All Masters', [...byName.values()].reverse(), ({ name, group, gstin }) => {
    const party = gstin ? tag('GSTREGISTRATIONTYPE', 'Regular') + tag('PARTYGSTIN', gstin) : '';
    const details = `<NAME.LIST>${tag('NAME', name)}</NAME.LIST>${tag('PARENT', group)}${party}`;
    return `<LEDGER NAME="${escaped(name)}" ACTION="Create">${details}</LEDGER>`;
  });
}

const VIEW = 'Accounting Voucher View';

/** Tally writes a debit as "deemed positive" and below zero. */
export function tallyVouchers(vouchers: Iterable<Voucher>): Generator<string> {
  return envelope('Vouchers', vouchers, ({ type, date, number, narration, lines }) => {
    const entries = lines.map(([{ name }, amountMinor]) => {
      const side = tag('ISDEEMEDPOSITIVE', amountMinor > 0 ? 'Yes' : 'No');
      const entry = tag('LEDGERNAME', name) + side + tag('AMOUNT', toDecimalText(-amountMinor));
      return `\n<ALLLEDGERENTRIES.LIST>${entry}</ALLLEDGERENTRIES.LIST>`;
    });
    const head = [
      tag('DATE', date.replaceAll('-', '')),
      tag('VOUCHERTYPENAME', type),
      tag('VOUCHERNUMBER', number),
      tag('NARRATION', narration),
      tag('PERSISTEDVIEW', VIEW),
    ];
    return `<VOUCHER VCHTYPE="${type}" ACTION="Create" OBJVIEW="${VIEW}">${head.join('')}${entries.join('')}\n</VOUCHER>`;
  });
}
