import { expect, test } from 'vitest';
import { readCustomerFile } from '../../../src/server/modules/customers/import/read-customer-file.ts';

const read = (rows, options = {}) => readCustomerFile(Buffer.from(rows.join('\n')), { country: 'IN', ...options });

async function birthdays(written, options = {}) {
  const file = await read(['Mobile,DOB', ...written.map((date, at) => `982001230${at},"${date}"`)], options);
  return file.customers.map(({ details }) => details.birthday);
}

test('a birthday is read with any year or none, in the order that the column shows', async () => {
  const written = ['03/04/1985', '25/12/90', '29/02', '1975-07-09', 'Jan 5', '5 March 1960', '29221', 'soon'];
  expect(await birthdays(written)).toEqual(['04-03', '12-25', '02-29', '07-09', '01-05', '03-05', '01-01', null]);
  expect(await birthdays(['03-04', '12-31'])).toEqual(['03-04', '12-31']);
});

test('a birthday that reads both ways is refused, as it was written, until told', async () => {
  await expect(birthdays(['03/04/1985'])).rejects.toMatchObject({
    field: 'date_order',
    message: expect.stringContaining('Row 2: "03/04/1985" could be 3 April or 4 March'),
  });
  expect(await birthdays(['03/04/1985'], { dateOrder: 'month_first' })).toEqual(['03-04']);
});

test('one number however typed is one customer, and what is no number is named', async () => {
  const file = await read([
    'First Name,Last Name,Phone Number,Email Address,Street,City',
    'Demo,Guest 1,098200 12301,,1 Main Road,Pune',
    'Other,,+91 98200-12301,GUEST1@example.com,,',
    'Demo,Guest 2,"9820012302, 9820012303",none,,',
    'Demo,Guest 3,9.82001E+09,,,',
    'Demo,Guest 4,9999999999,,,',
    'Demo,Guest 5,,,,',
  ]);
  expect(file.customers.map(({ details }) => details)).toMatchObject([
    { phone: '+919820012301', name: 'Demo Guest 1', email: 'guest1@example.com', addresses: ['1 Main Road, Pune'] },
    { phone: '+919820012302', email: '' },
  ]);
  expect(file.skipped.map(({ row }) => row)).toEqual([5, 6, 7]);
});

test('with no header, columns are known by what they hold', async () => {
  const file = await read(['Demo Guest 1;guest1@example.com;9820012301', 'Demo Guest 2;guest2@example.com;9820012302']);
  expect([file.columns.map(({ field }) => field), file.customers.length]).toEqual([['name', 'email', 'phone'], 2]);
});
