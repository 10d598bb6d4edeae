import { expect, test } from 'vitest';
import { lines, read } from './support.ts';

/** Invented menus. Rows are separated by a line break, expected items by ` | `. */
const MENUS: Record<string, [file: string, items: string]> = {
  'Hindi, with Devanagari digits': [
    'क्रमांक,श्रेणी,व्यंजन का नाम,कीमत\n1,नाश्ता,पोहा,₹४०\n2,पेय,चाय,15 रुपये',
    'नाश्ता > पोहा: 4000 | पेय > चाय: 1500',
  ],
  'German, with a purchase price and an article number': [
    'Artikelnummer;Bezeichnung;Warengruppe;Einkaufspreis;Verkaufspreis\n410;Brezel;Snacks;0,40;1,80\n977;Spanferkel;Fest;600,00;1.234,50\n12;Pils;Bier;1,10;4,-',
    'Snacks > Brezel: 180 | Fest > Spanferkel: 123450 | Bier > Pils: 400',
  ],
  'Spanish, with tapa and ración prices': [
    'Plato;Precio tapa;Precio ración\nCroquetas;3,50;9\nPulpo;-;16,5',
    'Croquetas: Tapa 350, Ración 900 | Pulpo: Ración 1650',
  ],
  'Finnish, which the vocabulary lacks': [
    'Tunnus;Ryhmä;Annos;Kalorit;Hinta\n1;Keitot;Lohikeitto;412;12,50\n2;Keitot;Hernekeitto;388;9,90\n3;Leivät;Ruisleipä;121;3\n4;Leivät;Korvapuusti;347;3,50',
    'Keitot > Lohikeitto: 1250 | Keitot > Hernekeitto: 990 | Leivät > Ruisleipä: 300 | Leivät > Korvapuusti: 350',
  ],
  'Korean, which it lacks too': [
    '번호,메뉴,가격\n1,비빔밥,"₩9,000"\n2,김밥,"₩3,500.00"\n3,라면,₩4500',
    '비빔밥: 900000 | 김밥: 350000 | 라면: 450000',
  ],
  'meaningless headers over a restaurant name, calories and stock': [
    'a,b,c,d,e,f\nAnand,Dosa,Plain Dosa,168,70,12\nAnand,Dosa,Rava Dosa,243,90,7\nAnand,Rice,Curd Rice,311,85,33\nAnand,Rice,Pongal,287,99,4',
    'Dosa > Plain Dosa: 7000 | Dosa > Rava Dosa: 9000 | Rice > Curd Rice: 8500 | Rice > Pongal: 9900',
  ],
  'no header, with decimal commas': ['Thé;2,50\nCafé;1,80', 'Thé: 250 | Café: 180'],
  'no header and one row': ['Tea,20', 'Tea: 2000'],
  'no header, under a title': ['RAJU TEA STALL\nTea,20\nBun,15', 'Tea: 2000 | Bun: 1500'],
  'title rows that hold numbers, and a total': [
    'Hotel Sagar\nPhone,9876543210\n\nS.No,Particulars,Rate (Rs.)\n1,Idli,Rs. 40/-\n2,Feast,"1,250"\n,Total,1290',
    'Idli: 4000 | Feast: 125000',
  ],
  'section headings in capitals, and an item with no price': [
    'Item,Price\nSTARTERS,\nSamosa,30\nPakora,\nTikki,45\nMAINS,\nDal,120',
    'STARTERS > Samosa: 3000 | STARTERS > Tikki: 4500 | MAINS > Dal: 12000',
  ],
  'plain section headings': [
    'Item,Price\nSoups,\nRasam,60\nSweets,\nLadoo,25',
    'Soups > Rasam: 6000 | Sweets > Ladoo: 2500',
  ],
  'a header repeated under each heading': [
    '-- Soups --\nDish,Price\nRasam,60\n\n-- Sweets --\nDish,Price\nLadoo,25',
    'Soups > Rasam: 6000 | Sweets > Ladoo: 2500',
  ],
  'a missing price, which is no heading': ['Name,Price\nTea,20\nCoffee,\nMilk,25', 'Tea: 2000 | Milk: 2500'],
  'merged category cells': [
    'Category,Item,Price\nBreads,Roti,15\n,Naan,40\nRice,Pulao,110',
    'Breads > Roti: 1500 | Breads > Naan: 4000 | Rice > Pulao: 11000',
  ],
  'one forgotten category among full ones': [
    'Category,Item,Price\nBreads,Roti,15\nBreads,Naan,40\n,Lassi,50',
    'Breads > Roti: 1500 | Breads > Naan: 4000 | Lassi: 5000',
  ],
  'one category spelt three ways': [
    'Category,Item,Price\nBreads,Roti,15\nBREADS,Naan,40\nBreads.,Kulcha,50',
    'Breads > Roti: 1500 | Breads > Naan: 4000 | Breads > Kulcha: 5000',
  ],
  'a header of two rows': [
    'Item,Price,\n,Half,Full\nDal,70,120\nRaita,,60',
    'Dal: Half 7000, Full 12000 | Raita: Full 6000',
  ],
  'a bar list by measure': [
    'Brand Name,30 ml,60 ml,Bottle\nOld Oak,150,280,2400\nBlue Hill,200,380,0',
    'Old Oak: 30 ml 15000, 60 ml 28000, Bottle 240000 | Blue Hill: 30 ml 20000, 60 ml 38000',
  ],
  'several prices in a cell': [
    'Name,Price\nDal,70/- / 120/-\nPizza,99/199/299\nSoda,Small 20 / Large 35',
    'Dal: Half 7000, Full 12000 | Pizza: Small 9900, Medium 19900, Large 29900 | Soda: Small 2000, Large 3500',
  ],
  'a name merged over its sizes': [
    'Item,Size,Price\nLatte,Small,3\n,Large,4.2\nScone,,2.75',
    'Latte: Small 300, Large 420 | Scone: 275',
  ],
  'cost, stock and a member price beside the price': [
    'Restaurant Name,Name,Cost,Stock,Cost Price,Member Price,Price\nZest,Wrap,40,5,41,90,100\nZest,Bowl,55,9,56,135,150',
    'Wrap: 10000 | Bowl: 15000',
  ],
  'a regular and a sale price': ['Name,Regular Price,Sale Price\nWrap,100,80', 'Wrap: 10000'],
  'prices that happen to count up': ['Tea,10\nBun,11\nJam,12', 'Tea: 1000 | Bun: 1100 | Jam: 1200'],
  'an unquoted decimal comma, which is not read as a whole price': [
    'Name,Price,Notes\nTea,12,50,\nBun,15,',
    'Bun: 1500',
  ],
  'cost as the only price': ['Dish,Cost\nUpma,45\nVada,30', 'Upma: 4500 | Vada: 3000'],
  'an accounting list': ['Item,Description,Amount\n1001,Tea,20\n1005,Bun,15', 'Tea: 2000 | Bun: 1500'],
  'French and English names': ['nom_fr,name_en,prix\nSoupe,Soup,6€50', 'Soup: 650'],
  'Square-style headers': [
    'Token,Item Name,Variation Name,SKU,Description,Reporting Category,Price,Current Quantity Main,Tax - Sales (8%)\nX1,Mocha,12 oz,M1,,Coffee,4.50,3,Y\nX2,Mocha,16 oz,M2,,Coffee,5.25,8,Y',
    'Coffee > Mocha: 12 oz 450, 16 oz 525',
  ],
  'Toast-style headers': [
    'Item ID,Menu Name,Menu Group,Menu Item,Base Price\n7731,Dinner,Sides,Fries,$4.00\n7790,Dinner,Mains,Ribs,$21.00',
    'Sides > Fries: 400 | Mains > Ribs: 2100',
  ],
  'Petpooja-style headers': [
    'Name,Online_Name,Short_Code,HSN_Code,Parent_Category,Category,Price,Attributes,Rank,Packing_Charges,Variation_group_name,Variation,Variation_Price\nDal,Dal Tadka,D1,9963,Food,Curries,0,veg,1,5,Size,Half,90\nDal,Dal Tadka,D1,9963,Food,Curries,0,veg,1,5,Size,Full,160\nRoti,Tawa Roti,R1,9963,Food,Breads,15,veg,2,0,,,',
    'Curries > Dal: Half 9000, Full 16000 | Breads > Roti: 1500',
  ],
  'Swiggy-style headers': [
    'Item ID,Category,Sub Category,Item Name,Item Price,Packaging Charges,Veg/Egg/Non Veg,In Stock\n88,Rolls,Hot,Egg Roll,80,10,Egg,1',
    'Rolls > Egg Roll: 8000',
  ],
};

test.each(Object.entries(MENUS))('reads %s', async (_, [file, items]) => {
  expect(lines(await read(file))).toEqual(items.split(' | '));
});
