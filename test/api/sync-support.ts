import { signUp } from '../support/client.ts';
import { addItem } from '../support/selling.ts';
import { enrolTill } from '../support/till.ts';

export async function restaurantWithTill(server) {
  const owner = await signUp(server.url);
  const item = await addItem(owner, 100);
  const newTill = (kind?) => enrolTill(owner, () => server.now, kind);
  return {
    owner,
    item,
    newTill,
    till: await newTill(),
    order: (id) => owner.ok.get(`/api/orders/${id}`),
    sales: () => owner.ok.get('/api/analytics/sales'),
    concerns: async () =>
      (await owner.ok.get('/api/review?open=true')).map(({ outcome, code }) => `${outcome} ${code}`).reverse(),
  };
}
