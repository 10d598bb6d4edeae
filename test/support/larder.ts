import { signUp } from './client.ts';
import { addItem } from './selling.ts';

export const COUNTS = '/api/inventory/counts';

/** 10 kg of paneer at ₹400, and 4 bottles of whisky at ₹60 a peg. A tikka takes 200 g, and a large whisky two pegs. */
export async function stockedRestaurant(url) {
  const owner = await signUp(url, { default_tax_rate: 5, setup_complete: true });
  const add = (fields) => owner.ok.post('/api/inventory/items', fields);
  const bar = await owner.ok.post('/api/inventory/places', { name: 'Bar' });
  const paneer = await add({ name: 'Paneer', category: 'Dairy', unit: 'kg', on_hand: 10, unit_cost: 400 });
  const whisky = await add({
    ...{ name: 'Whisky', category: 'Liquor', unit: 'ml', on_hand: 3000, unit_cost: 2, place_id: bar.id },
    packs: [
      { name: 'bottle', quantity: 750 },
      { name: 'peg', quantity: 30 },
    ],
    shown_in: 'peg',
  });
  const [tikka, large] = [await addItem(owner, 300, { name: 'Tikka' }), await addItem(owner, 500, { name: 'Large' })];
  await owner.ok.put(`/api/menu/${tikka.id}/recipe`, {
    ingredients: [{ item_id: paneer.id, quantity: 200, unit: 'g' }],
  });
  await owner.ok.put(`/api/menu/${large.id}/recipe`, {
    ingredients: [{ item_id: whisky.id, quantity: 2, unit: 'peg' }],
  });
  const onHand = async ({ id }) => (await owner.ok.get(`/api/inventory/items/${id}`)).on_hand;
  return { owner, add, bar, paneer, whisky, tikka, large, onHand };
}
