// Sheets as a restaurant might keep them.
export const MENU = `Item,Category,Portion,Price
Paneer Tikka,Starters,,260
Biryani,Rice,Half,150
Biryani,Rice,Full,280
Omelette,Breakfast,,80
`;

export const INGREDIENTS = `Raw material list
S.No,Item Name,Group,UOM,Pack size,Min stock,Max stock,Shelf life,Godown
1,Paneer,Dairy,Kgs,,"1,5 kg",10,3 days,Cold room
2,Oil,Dry,15 l tin,,1,3,,
3,Eggs,Dairy,Nos,tray of 30 pcs,2 trays,180,,Cold room
4,Rice,Dry,kg,25 kg bag,,,6 months,
5,Whisky,Bar,bottle,750 ml; peg = 30 ml,,,,
6,=Masala,@Spices,gm,,,250 gm,,
`;

export const OPENING_STOCK = `Particulars,Closing Qty,Unit,Rate,Value,Batch No,Expiry
Paneer,250 gm,kg,320,80,P1,13/06/2026
Paneer,2,kg,320,640,P2,01/07/2026
Oil,2,tin,"1,950.00",3900,,
Eggs,90,nos,6.50,585,,
=Masala,500,gm,0.425,,,
Total,,,,5205,,
`;

export const RECIPES = `Item,Size,Raw material,Qty,Yield
Paneer Tikka,,Paneer,200 gm,
,,Gravy,0.05 kg,
,,=Masala,1/2 gm,
Biryani,Half,Rice,120 g,
,,Oil,15ml,
,Full,Rice,240 g,
Omelette,,Eggs,8 pcs,4 plates
Gravy,,Oil,2 Ltr,5 kg
,,=Masala,250 gm,
`;

export const SUPPLIERS = `Party Name,Contact,Email ID,GST No,Payment Terms,Address
Sample Dairy,+91 90000 00001,Orders@Example.com,27AAPFU0939F1ZV,15 days,"1 Sample Street, Demo Nagar"
-Sample Greens,9000000002 / 9000000003,,27AAPFU0939F1ZZ,Cash,
`;
